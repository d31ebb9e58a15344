CARGO ?= cargo

.PHONY: play test test-deep

# Opens the arcade. Flags go in ARGS: make play ARGS="--window 1280x720"
play:
	@sh scripts/needs.sh play
	$(CARGO) run --release --locked -- $(ARGS)

# PARLOUR_WINDOW_TEST makes a missing virtual display a failure rather than a skip.
test:
	@sh scripts/needs.sh test
	PARLOUR_WINDOW_TEST=$$(uname) $(CARGO) test --locked

# The deepest perft rows, and the review of every solved Kalah position.
test-deep:
	@sh scripts/needs.sh test
	$(CARGO) test --release --locked --lib --test rules -- --ignored
