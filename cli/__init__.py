"""The command line. Commands parse their options, call the library and print its results."""
