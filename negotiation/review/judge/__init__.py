"""The judge: a model that reads the talk."""
