"""Parser adapters, the parser-neutral tree, sentences, quotation marks and the model's download."""
