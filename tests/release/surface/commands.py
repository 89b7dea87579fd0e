"""The commands with all that their `--help` lists, and the settings."""

from typer.main import get_command

from tests.release.surface.outline import REQUIRED
from zugwerk import cli
from zugwerk.host.settings import Settings


def outline(app=cli.app):
    return dict(_command(("zugwerk",), get_command(app)))


def settings(model=Settings):
    """Each variable, with its default unless that depends on the machine."""
    prefix = model.model_config["env_prefix"]
    return {(f"{prefix}{name.upper()}",): _setting(field) for name, field in model.model_fields.items()}


def _setting(field):
    if field.is_required():
        return {REQUIRED}
    return set() if field.default_factory else {f"default {field.default}"}


def _command(path, command):
    yield path, set()
    arguments = [it for it in command.params if it.param_type_name == "argument"]
    for place, argument in enumerate(arguments, 1):
        yield (*path, f"argument {place}"), _traits(argument)
    for option in command.params:
        if option not in arguments and not option.hidden:
            yield from (((*path, flag), _traits(option)) for flag in (*option.opts, *option.secondary_opts))
    for name, subcommand in getattr(command, "commands", {}).items():
        if not subcommand.hidden:
            yield from _command((*path, name), subcommand)


def _traits(parameter):
    traits = {"flag" if getattr(parameter, "is_flag", False) else "value"}
    if parameter.default is not None and parameter.default is not False:
        traits.add(f"default {parameter.default}")
    if parameter.multiple or parameter.nargs != 1:
        traits.add("several")
    if parameter.required:
        traits.add(REQUIRED)
    return traits
