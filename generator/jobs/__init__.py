"""Internal. Each job as one call: plain options and bytes in, named bytes and warnings out.

A job's `name` is that of the file to make, and its suffix picks the format. A name that is empty
or ends in a slash is a folder, in which the job chooses the file's name.
"""
