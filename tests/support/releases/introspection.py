"""Prints the commands and options of the parksight that this interpreter has installed.

It runs as a script in a release's own environment, so it imports nothing from the tests.
"""

import sys
from enum import Enum
from importlib import import_module
from importlib.metadata import entry_points

import typer


def describe_option(option):
    kind = "flag" if option.is_flag else "repeatable" if option.multiple else "value"
    default = option.default
    for name in (*option.opts, *option.secondary_opts):
        if isinstance(default, Enum):
            yield from (f"{name} accepts {choice.value}" for choice in type(default))
        yield f"{name} {kind}, default {default.value if isinstance(default, Enum) else default}"


def describe_argument(index, argument):
    value_count = "any number" if argument.nargs == -1 else argument.nargs
    return f"argument {index + 1}: {argument.metavar or argument.name}, {value_count}"


def describe_command(path, command):
    """Yield a line for each fact. What is required is one line, as adding to it breaks callers."""
    arguments = [item for item in command.params if item.param_type_name == "argument"]
    options = [item for item in command.params if item.param_type_name == "option"]
    required_options = sorted(option.opts[0] for option in options if option.required)
    required_count = sum(argument.required for argument in arguments)
    yield f"{path}: requires {required_count} arguments and the options {required_options}"
    for index, argument in enumerate(arguments):
        yield f"{path}: {describe_argument(index, argument)}"
    for option in options:
        yield from (f"{path}: {line}" for line in describe_option(option))
    for name, subcommand in getattr(command, "commands", {}).items():
        yield from describe_command(f"{path} {name}", subcommand)


if __name__ == "__main__":
    (script,) = entry_points(group="console_scripts", name="parksight")
    root_command = typer.main.get_command(import_module(script.module).app)
    sys.stdout.writelines(f"{line}\n" for line in describe_command("parksight", root_command))
