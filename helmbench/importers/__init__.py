"""Other tools' files: transcripts, labelled sets and benchmarks."""
