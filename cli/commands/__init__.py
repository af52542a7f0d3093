"""The commands' functions, which `cli.main` registers under the commands' names.

A function's docstring is its help text. It imports the library inside its body, so that `--help`
is fast. A variadic argument's parameter is named as the help shows it, because Typer omits the
ellipsis after a `metavar`. No module here imports another.
"""
