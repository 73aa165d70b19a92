"""What a teacher prints for a class: the lesson pack, and the unit of mathematics."""
