"""Rating studies: their design, the tasks that raters are assigned, and their responses."""
