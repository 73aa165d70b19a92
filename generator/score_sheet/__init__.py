"""Internal. The score sheet as data, for the code that prints it and the code that reads it."""
