def test_help_does_not_import_numpy(run_main):
    setup = "import atexit; atexit.register(lambda: print('numpy' in sys.modules))"
    _, output = run_main("--help", setup=setup)
    assert output.endswith("False\n")
