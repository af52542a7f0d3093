"""Recording what a release stores and offers, and reading that back.

Everything here drives parksight through its released interfaces alone: commands, HTTP and files.
So the same code runs a past release and the working tree, whatever their Python names are.
"""
