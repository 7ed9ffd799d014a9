"""The figures in plain words, tables and charts, for the terminal and the web alike."""
