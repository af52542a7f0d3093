# uv finds or downloads the interpreter in .python-version. Without uv on PATH, it is installed here.
UV ?= $(if $(shell command -v uv),uv,.venv-uv/bin/uv)
UV_BOOTSTRAP = $(filter .venv-uv/%,$(UV))
JETPACK_PYTHON ?= 3.10
PACKAGES = core survey models calibration export training analysis device server cli
PYTEST = pytest --numprocesses auto --dist worksteal

# The tests start hundreds of processes, and without cached bytecode each compiles all its imports.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: demo test test-quick test-train test-jetpack check check-imports fixtures environments

demo: .venv/.server
	.venv/bin/parksight demo

test: .venv/.dev
	.venv/bin/$(PYTEST) -m 'not train'

test-quick: .venv/.dev
	.venv/bin/$(PYTEST) -m 'not (slow or browser or train or real_data)'

test-train: .venv-train/.installed
	.venv-train/bin/$(PYTEST) -m train --timeout 1200

# The rig's tests with JetPack 6's versions of Python, numpy and OpenCV, and no extras.
test-jetpack: .venv-jetpack/.installed
	.venv-jetpack/bin/$(PYTEST) -k 'not hundred_kills' tests/device tests/survey \
		tests/core/geo tests/core/media \
		tests/models/test_pipeline.py tests/models/test_scoring.py tests/calibration/test_camera.py \
		tests/releases/test_surveys.py tests/releases/test_bundles.py

check: .venv-train/.installed check-imports
	.venv-train/bin/ruff check
	.venv-train/bin/ruff format --check
	.venv-train/bin/deptry .
	.venv-train/bin/pyright --pythonpath .venv-train/bin/python

# import-linter reads one directory tree, so the packages are arranged as they are in a wheel.
check-imports: .venv-train/.installed
	rm -rf build/imports
	mkdir -p build/imports
	cp -R api build/imports/parksight
	cp -R $(PACKAGES) build/imports/parksight
	PYTHONPATH=build/imports .venv-train/bin/lint-imports --no-cache

fixtures: .venv/.dev
	$(if $(RELEASE),,$(error Name the release: make fixtures RELEASE=<tag or commit>))
	PYTHONPATH=tests .venv/bin/python -m support.releases --uv '$(UV)' '$(RELEASE)'

environments: .venv-train/.installed .venv/.dev .venv-jetpack/.installed

# From /, because pyenv reads .python-version too, and its python3 fails without that version.
.venv-uv/bin/uv:
	cd / && python3 -m venv '$(CURDIR)/.venv-uv'
	.venv-uv/bin/python -m pip install --quiet uv

# An environment is made anew when its requirements change, so that no removed package stays.
.venv/.server: pyproject.toml .python-version | $(UV_BOOTSTRAP)
	$(UV) venv --quiet --clear .venv
	$(UV) pip install --quiet --python .venv --editable '.[server]'
	touch $@

.venv/.dev: .venv/.server
	$(UV) pip install --quiet --python .venv --editable '.[cluster]' --group dev
	touch $@

# It is separate because numba holds numpy back, and other users of the server get the newest numpy.
# The stubs name TensorRT itself as a dependency, which is gigabytes and needs a GPU.
.venv-train/.installed: pyproject.toml .python-version | $(UV_BOOTSTRAP)
	$(UV) venv --quiet --clear .venv-train
	$(UV) pip install --quiet --python .venv-train --no-compile-bytecode \
		--editable '.[cluster,train]' --group dev --group lint
	$(UV) pip install --quiet --python .venv-train --no-compile-bytecode --no-deps tensorrt-stubs
	touch $@

.venv-jetpack/.installed: pyproject.toml | $(UV_BOOTSTRAP)
	$(UV) venv --quiet --clear --python '$(JETPACK_PYTHON)' .venv-jetpack
	$(UV) pip install --quiet --python .venv-jetpack --no-compile-bytecode --editable . --group test \
		'numpy==1.26.*' 'opencv-python-headless==4.8.*'
	touch $@
