"""Parser adapters, and the parser-neutral sentences, quotations, clauses and actors built from them."""
