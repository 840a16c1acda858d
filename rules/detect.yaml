# `detect` sums the size of each operator's marked cues and divides by the threshold.
# The highest score names the kind of framing; if none reaches 1, the article is plain.
version: 1
settings:
  detect.threshold: {lexical: 1.6, agency: 1.0, salience: 1.45}
  # Beyond this many words, the thresholds grow in proportion.
  detect.length: {words: 300}
  # confidence = logistic(intercept + slope * ln(1 + margin)), fitted by benchmarks/calibrate_detect.py.
  detect.confidence.none: {intercept: 0, slope: 1}
  detect.confidence.lexical: {intercept: 0, slope: 1}
  detect.confidence.agency: {intercept: 0, slope: 1}
  detect.confidence.salience: {intercept: 0, slope: 1}
