"""Questions to learn from: ScanQA's, SQA3D's, and those made from scenes."""
