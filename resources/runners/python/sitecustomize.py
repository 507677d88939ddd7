"""Python imports this file at start-up, so the processes that a test starts are measured too."""

import os
import sys

if sys.version_info >= (3, 8):
    import importlib.machinery
    import importlib.util

    import testloom_imports

    testloom_imports.install()
    if os.environ.get("TESTLOOM_FRAMEWORK") == "unittest":
        import testloom_unittest

        testloom_unittest.install()

    # This file hides the environment's own file of the same name, which must still run.
    others = [folder for folder in sys.path if folder != os.path.dirname(__file__)]
    hidden = importlib.machinery.PathFinder.find_spec("sitecustomize", others)
    if hidden and hidden.loader:
        hidden.loader.exec_module(importlib.util.module_from_spec(hidden))
