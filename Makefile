CARGO ?= cargo

.PHONY: header

# Refreshes the committed header from the one that build.rs generates.
header:
	$(CARGO) check --lib --message-format=json-render-diagnostics \
	  | sed -n 's/.*librsshogi.*"out_dir":"\([^"]*\)".*/\1/p' \
	  | { read -r dir && cp "$$dir/rsshogi.h" include/rsshogi.h; }
