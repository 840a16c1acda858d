# `detect` sums the size of each operator's marked cues and divides by the threshold.
# The highest score names the kind of framing; if none reaches 1, the article is plain.
version: 1
settings:
  detect.threshold: {lexical: 1.8, agency: 0.7, salience: 1.55}
  # Beyond this many words, the thresholds grow in proportion.
  detect.length: {words: 300}
  # confidence = logistic(intercept + slope * ln(1 + margin)), fitted by benchmarks/calibrate_detect.py.
  detect.confidence.none: {intercept: -0.41, slope: -0.05}
  detect.confidence.lexical: {intercept: -0.64, slope: 1.99}
  detect.confidence.agency: {intercept: 0.27, slope: 1.31}
  detect.confidence.salience: {intercept: -1.18, slope: 3.24}
