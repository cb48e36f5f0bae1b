"""One module for each kind of log file. `transcripts.FORMATS` lists them."""
