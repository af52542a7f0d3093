"""The sync protocol, the transfer algorithm and enrolment, shared by rig and server."""
