"""Reading files as people save them, with errors that name the place and the fix."""
