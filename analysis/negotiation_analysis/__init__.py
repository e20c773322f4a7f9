"""Tables, labels, statistics and reports for recorded runs."""
