# `detect` sums the size of each operator's marked cues and divides by the threshold.
# The highest score names the kind of framing; if none reaches 1, the article is plain.
# Fitted by benchmarks/calibrate_detect.py on 486 framed and 291 plain articles. See docs/detect.md.
version: 1
settings:
  detect.threshold: {lexical: 2.45, agency: 0.85, salience: 1.75}
  # Beyond `words`, the thresholds grow in proportion. Below `brief_words` they shrink, down to `least_share`.
  detect.length: {words: 300, brief_words: 150, least_share: 0.7}
  # confidence = logistic(intercept + slope * ln(1 + margin))
  detect.confidence.none: {intercept: -0.92, slope: 2.46}
  detect.confidence.lexical: {intercept: -0.03, slope: 1.73}
  detect.confidence.agency: {intercept: -0.41, slope: 0.87}
  detect.confidence.salience: {intercept: -0.22, slope: 3.60}
