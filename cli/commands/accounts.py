"""The commands that manage a server's accounts: `enrol`, `staff` and `revoke`."""

from typing import Annotated

from typer import Argument

from ..extras import require_extra
from ..options import DataOption, PublicUrlOption
from ..terminal import print_line


@require_extra("server")
def print_enrolment(
    rig_name: Annotated[str, Argument(metavar="name", help="The rig's name.")],
    data_directory: DataOption,
    public_url: PublicUrlOption = None,
) -> None:
    """Print the string that lets a rig sync. Any earlier one for this name is void.

    \b
      parksight enrol --data parks rig-1
    """
    from ...server.storage.store import ServerStore
    from ...server.sync.identity import enrol_rig

    with ServerStore(data_directory) as store:
        enrolment = enrol_rig(store, rig_name, url=public_url)
    print(f"The rig will sync to {enrolment.url}. Keep this secret, and give it to `sync --enrol`:")
    print(enrolment)


@require_extra("server")
def add_staff_member(
    account_name: Annotated[str, Argument(metavar="name", help="The name to sign in with.")],
    data_directory: DataOption,
) -> None:
    """Add a member of staff, or give one a new password.

    \b
      parksight staff --data parks office
    """
    from ...server.accounts import issue_credential
    from ...server.storage.store import ServerStore

    with ServerStore(data_directory) as store:
        password = issue_credential(store, "staff", account_name)
    print(f"The password, which is not shown again:\n{password}")


@require_extra("server")
def revoke_access(
    account_name: Annotated[str, Argument(metavar="name", help="A rig, or a member of staff.")],
    data_directory: DataOption,
) -> None:
    """Shut out a rig or a member of staff, at once.

    \b
      parksight revoke --data parks rig-1
    """
    from ...server.accounts import revoke_accounts_by_name
    from ...server.storage.store import ServerStore

    with ServerStore(data_directory, create=False) as store:
        roles = revoke_accounts_by_name(store, account_name)
    print_line(f"Revoked {account_name} ({' and '.join(roles)}).")
