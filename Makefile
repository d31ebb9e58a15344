CARGO ?= cargo
PREFIX ?= $(if $(filter 0,$(shell id -u)),/usr/local,$(HOME)/.local)
TARGET = $(or $(CARGO_TARGET_DIR),target)
BINARY = $(TARGET)/release/parlour
export CARGO PREFIX DESTDIR

.PHONY: play build test test-deep install uninstall deb windows

# Opens the arcade. Flags go in ARGS: make play ARGS="--window 1280x720"
play: build
	"$(BINARY)" $(ARGS)

build:
	@sh scripts/needs.sh play
	$(CARGO) build --release --locked

test:
	@sh scripts/needs.sh test
	$(CARGO) test --locked

# The deepest perft rows, every solved Kalah position, 1,000 kills, and the monkey's million events.
test-deep:
	@sh scripts/needs.sh test
	$(CARGO) test --release --locked --test rules --test engine -- --ignored
	$(CARGO) test --locked --lib -- --ignored

# Under sudo, what `make build` has built is installed as it is.
install: $(if $(and $(SUDO_USER),$(wildcard $(BINARY))),,build)
	@sh scripts/install.sh "$(BINARY)"

uninstall:
	@sh scripts/install.sh --remove

deb: build
	@sh scripts/deb.sh "$(BINARY)" "$(TARGET)"

windows:
	@sh scripts/needs.sh windows
	@sh scripts/windows.sh "$(TARGET)"
