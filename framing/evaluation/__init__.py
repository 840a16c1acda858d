"""The benchmark: its data, metrics and tables. Also the runner of rule examples."""
