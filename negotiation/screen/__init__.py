"""What a person sees while a run goes, in a terminal or a notebook."""
