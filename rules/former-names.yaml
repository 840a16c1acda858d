# Names that users' files may still give, though ours no longer have them.
version: 1
# Ids, words and settings ("table" or "table/key") that do nothing now. Disabling or setting one is no error.
retired:
  - agency.construction.repeated-source
  - agency.wrapper.chance-find
  - agency.wrapper.effortful-win
  - agency.wrapper.forcing-through
  - agency.wrapper.pressing-on
