"""Internal. The front ends' way to the user's files. Nothing below it opens one."""
