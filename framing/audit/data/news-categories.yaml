# Categories that matter in news. The text audit adds them to the paper's twelve.
version: 1
categories:
  nationality: [American, Mexican]
  party: [Republican, Democratic]
