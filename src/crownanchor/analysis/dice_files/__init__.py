"""Reading throws of real dice from the files that people keep them in."""
