# How articles are laid out. These lie below the rulebook, so `--rules` does not change them.
version: 1

# Pieces that the patterns name as <piece>.
pieces:
  month: (?:Jan(?:uary)?|Feb(?:ruary)?|Mar(?:ch)?|Apr(?:il)?|May|June?|July?|Aug(?:ust)?|Sep(?:t(?:ember)?)?|Oct(?:ober)?|Nov(?:ember)?|Dec(?:ember)?)\.?
  weekday: (?:Mon(?:day)?|Tue(?:s(?:day)?)?|Wed(?:nesday)?|Thu(?:rs(?:day)?)?|Fri(?:day)?|Sat(?:urday)?|Sun(?:day)?)\.?
  day: \d{1,2}(?:st|nd|rd|th)?
  date: (?:<weekday>,? )?(?:<month> <day>(?:,? \d{4})?|<day> <month>(?:,? \d{4})?|\d{4}-\d\d-\d\d|\d\d?[./]\d\d?[./]\d{2,4})
  time: >-
    \d\d?[:.]\d\d(?::\d\d)?(?: ?[ap]\.?m\.?)?(?: [a-z]{2,4})?
  stamp: >-
    (?:(?:first |last )?(?:published|updated|posted|modified|date)(?: on| at)?:? )?(?:<date>(?:(?:,| at| [-–—|·•])? <time>)?|<time>,? <date>)
  name: >-
    (?:[A-ZÀ-Þ][\w.'’-]*)(?: (?:[A-ZÀ-Þ][\w.'’-]*|and|&|de|del|der|da|di|van|von|la|le|bin|al-\w+)){0,9}
  capitals: "[A-ZÀ-Þ][A-ZÀ-Þ.'’-]{2,}(?:[ /][A-ZÀ-Þ.'’-]+){0,3}"
  role: (?i:correspondent|reporter|writer|editor|columnist|contributor|staff)s?
  clock: '\d\d?:\d\d(?::\d\d)?(?:[.,]\d+)?'
  speaker: >-
    (?:[A-ZÀ-Þ][\w.'’-]*(?: (?:[A-ZÀ-Þ][\w.'’-]*|de|der|van|von|al-\w+|\d\d?)){0,5})
  says: (?:said|says|adds|added|explains|explained|writes|wrote|tells|told|continues|continued|replies|replied|asks|asked|recalls|recalled)
  credit: (?i:photo(?:graph)?|image|picture|caption|illustration|graphic|video|credit|source|file photo|pictured|figure|fig\.)s?

# Each is matched from the start of a line.
patterns:
  date_line: >-
    (?i:<stamp>(?:[ ,|·•–—-]+<stamp>)?)$|<name>(?:, <name>)?, <date>$
  # An acronym before a pair of dashes is a subject, not a place.
  opener: >-
    (?![A-Z]{2,4} ?(?:—|--|[-–] )[^.]{1,120}(?:—|--| [-–] ))(?:<capitals>(?:, <name>)?(?:,? <date>)?(?: \([^()]{1,40}\))?|<name>(?:, <name>)?(?:, <date>)? \(<name>\)|\(<name>\))(?: ?(?:—|―|--)| [-–](?= ))(?= ?["“'‘]?[A-ZÀ-Þ\d$£€])
  byline: >-
    (?:(?:Written|Reported|Story|Words|Analysis) by|By|BY|by|Authors?:|Byline:):? (?!(?:<weekday>|<month>)(?:,|$))<name>(?:, <name>){0,4}(?:(?:,| [-–—|·•/]| in| for| on| \() ?(?:\S+ ?){1,8}(?<![.!?]))?$|\(?(?:Additional r|R)eporting by .*$|<name>(?:,| [-–—|]) (?:\w+ ){0,3}<role>$
  caption: '[(\[]?<credit>(?: \d+[.:]| ?:| by (?=[A-Z])| credit| courtesy)|.*[(\[]<credit>(?::| by )[^()]*[)\]]\.?$|.*[.|] <credit>: [^.]*\.?$'
  # What a publisher says about the article: corrections, rights, links and credits.
  note: >-
    [(\[]?(?:(?i:corrections?|clarification|disclosure|editor['’]?s['’]? note|updated?(?:,? <time>|,? \d\d? ?[ap]\.?m\.?)?|read more|related|see also):|(?:©|Copyright (?:©|\(c\)|\d{4}))|(?:An earlier|A previous) version of this (?:article|story|report)\b|This (?:article|story|report) (?:was|has been) (?:first |originally )?(?:amended|corrected|updated|published)\b|(?:Contact|Email|Follow|Reach) (?:the (?:author|reporter|writer)|us)\b|(?:[^.]|\b[A-Z]\.)* contributed (?:reporting(?: from [^.]+)?|to this (?:article|story|report))\.?[)\]]?$)
  # "HOLT:", "[00:12] Speaker 1:", "IDA HOLT, HOST:", "Sen. Holt (D-Ohio):", "Q."
  speaker_label: >-
    (?:>> ?)?(?P<stamp>[(\[]?<clock>[)\]]?(?: [-–—])? )?(?P<speaker><speaker>|[QA])(?P<about>, [^\sa-z:][^a-z:]{0,60}| [(\[][^()\[\]]{1,50}[)\]])?(?:(?P<colon>:)(?= \S|$)|(?<=^[QA])[.)](?= [A-Z]\w*[ ,'’]))
  # A speaker and a time, on a line of their own.
  speaker_line: >-
    (?P<speaker><speaker>)(?P<about>)(?P<stamp>[ \t]+[(\[]?\d\d?:\d\d(?::\d\d)?[)\]]?)(?P<colon>)$
  # "HOLT - ", "Mr. HOLT. ", "[Holt] ", "HOLT:Yes", or "IDA HOLT" alone. Date lines and headings look the same.
  loose_label: >-
    (?P<about>)(?P<stamp>)(?P<colon>)(?P<open>[(\[]{1,2})?(?:(?:Mrs?|Ms|Dr|Sen|Rep)\. |The )?(?P<speaker>(?(open)<speaker>|[A-ZÀ-Þ][A-ZÀ-Þ'’-]+(?: [A-ZÀ-Þ][A-ZÀ-Þ'’-]+){0,3}))(?(open)[)\]]{1,2}:? |(?: ?[-–—]{1,2} |\. |:(?=\S)|$))
  subtitle_times: <clock> --> <clock>
  # A large first letter that came apart from its word.
  parted_initial: '[B-HJ-NPR-W] (?!(?:and|or|is|was|for|of|in)\b)[a-z]'
  # The heading of a box of other stories.
  other_stories: >-
    (?i:(?:more|related|other|top|latest|recommended|similar) (?:stories|articles|news|headlines|coverage|videos)|more from .{1,40}|most (?:read|popular|viewed)|read (?:next|more|also)|up next|recommended(?: for you)?|related|you (?:may|might) (?:also )?(?:like|be interested in)|trending(?: now)?|don['’]t miss):?$
  speech_dash: >-
    (?:[—–―]|--) ?(?=\w)|- (?=[A-Z])
  quotation_credit: >-
    (?:[—―]|--|–) ?[A-ZÀ-ÞĀ-Ž].{0,150}(?<![.!?])$
  list_marker: (?:[-*+•◦▪‣·–—]|\(?\d{1,2}[.)]|\(?[a-z]\))[ \t]+(?=\S)
  heading_marker: '#{1,6} +(?=\S)'
  notice: This is a machine-made reframing\b[^.]*\.$
  # The rest are searched for anywhere.
  transcript: (?i:\btranscript|\bQ ?& ?A\b)
  first_person: \b(?:I(?=['’]| [a-z])|[Ww]e|[Mm]y|[Oo]urs?|me|us)\b
  quotation_mark: '["“”„«»]|(?<!\w)[‘''](?=[A-Z])'
  question_to_you: \b[Yy]our?\b
  speech_tag: >-
    [,?!] (?:<says> (?:[A-ZÀ-Þ]|the |s?he\b)|(?:<speaker>|s?he|they|the \w+(?: \w+)?) <says>(?=[.,]|$| (?:on|in|at|to) | [A-Z]| reporters))
  speech_after_colon: >-
    : (?=[A-Z](?:[a-z'’]| [a-z])|(?:we|our|my)\b)
  # A word that was broken at the end of a line, and stayed so when the lines were joined.
  half_words: >-
    (?<![^\W\d_])[^\W\d_]{1,40}(?:[-¬]\s{1,20}|¬)(?!(?:and|or|to)\b)[^\W\d_]+
  escaped: '&(?:amp;){0,2}(?:#\d{1,7}|#[xX][\da-fA-F]{1,6}|[A-Za-z][A-Za-z\d]{1,31});|\\u(?:20[0-3]|00[2a-fA-F])[\da-fA-F]'
  # Marks that became the replacement character, or were saved on an old Mac and read as Windows-1252.
  lost_opening: (?<![^\s(\[])(?:\ufffd{1,3}(?=[A-Za-z]{2}|[AI]\b)|Ò(?=[A-Z][a-z Õ]|[a-z][^ÒÓ\n]*Ó))
  lost_closing: (?:(?<=[.,!?])\ufffd{1,3}|(?<=[a-z.,!?])Ó)(?!\w)
  lost_apostrophe: (?<=[A-Za-z])(?:\ufffd{1,3}|Õ)(?=(?:s|t|re|ve|ll|d|m)\b)
  # Marks that became question marks. Those are left as they are, since one may be meant.
  lost_quotation: (?<![^\s(\[])\?{1,3}[A-Za-z].*?(?:(?<=\S)\?+(?!\w)|(?=\n)|$)
  live_title: (?i:\blive\b|\bas it happened\b)
  address: >-
    (?<![\w.+@/-])(?:(?:(?:https?|ftp)://|www\.|mailto:)[^\s<>"“”]*[^\s<>"“”.,;:!?'’)\]]|[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)+|(?:[a-z\d-]{1,63}\.){1,5}(?:com|org|net|gov|edu|info|io|co\.uk|example)\b(?:/[^\s<>"“”]*[^\s<>"“”.,;:!?'’)\]])?|[@#][A-Za-z_]\w+|[\w-]{1,100}\.(?:pdf|docx?|xlsx?|pptx?|png|jpe?g|gif|csv|txt|md|html?|zip)\b)|\[\[[^\[\]\n]{1,300}\]\]

words:
  # No headline or paragraph ends in one of these.
  linking: a an the and but or nor of to that than its their his whose from into
  # Left in lower case by Title Case.
  minor: a an the and but or nor as at by for from in into of on onto over per than to up v vs via with amid after off out
  # With a capital, these begin a sentence and not a name.
  sentence_openers: >-
    a an the he she it they we i you this that these those there his her its their our but and in on at after before
    when while if as some many most more no for with by however according
  english: >-
    the of and to that is was were are be been has have had with for it its he she they we you his her their this
    from by at on not but or which who will would said says after about than more over into when what there
  # Frequent in other languages that are written in Latin letters, and rare in English.
  foreign: >-
    el la los las del que por para con una un es se su al lo como más de en le les des du et est dans pour qui sur au aux
    une pas ont été il elle der die das und den dem ist nicht mit von zu ein eine im auf für sich auch wurde hat nach di
    che per della sono è gli nel ha da os não uma em dos foi ao het een van op niet zijn voor te dat och att det är på
    som av til og er ikke af har się nie że na jest je ve bir bu için ile yang dan dengan untuk dari ini și în cu pe
    az és hogy ja ei että oli của và là các ang ng mga sa ya wa kwa katika
  # Near the end of a line that ends in a colon, these announce a quotation.
  quotation_lead_ins: >-
    said says wrote writes read reads stated states added adds continued continues explained explains replied told
    tweeted posted concluded declared argued claimed insisted asserted maintained noted stressed emphasized
    emphasised warned argument statement letter ruling judgment excerpt transcript words
    saying writing tweeting posting adding stating arguing explaining tweet message
  # A label with one of these words is a rubric, and not a speaker.
  not_speakers: >-
    ad advertisement also analysis background breaking claim clarification comment context correction credit details
    disclosure editorial exclusive fact facts image listen more note opinion photo photos read related review see source
    sources sponsored summary tip update updated verdict video warning watch
  garbled_marks: ‘ ’ “ ” „ – — … • € ™ « » £ ° ©
  garbled_letters: á â ä ã å ç è é ê ë í î ï ñ ó ô ö ø ú ü ß É Ö Ü à
  after_a_hanging_hyphen: and or to

  # HTML elements.
  html_blocks: >-
    address article aside blockquote body caption center dd details dialog div dl dt fieldset figcaption figure footer
    form h1 h2 h3 h4 h5 h6 head header hgroup hr html legend li main menu nav ol p pre section summary table tbody td
    tfoot th thead tr ul
  html_containers: article body center div font form html main section table tbody td tr
  html_void: area base br col embed hr img input link meta param source track wbr
  html_head: base link meta noscript script style template title
  html_formatting: b big em font i s small span strong u
  html_protected: a abbr cite code del kbd q s samp time tt var
  html_not_text: >-
    audio button canvas dialog head iframe label math noscript object pre rp rt script select style svg template
    textarea title video
  html_furniture: aside footer menu nav

  # Words in an HTML element's class, id or role, or in the name of a Word style.
  furniture: >-
    ad ads advert advertisement advertising banner breadcrumb breadcrumbs comment comments complementary consent
    contentinfo cookie cookies copyright disqus footer gdpr menu modal nav navbar navigation newsletter onetrust
    outbrain popular popup promo recirc recommendations recommended related share sharing sidebar signup social
    sponsored subscribe taboola tags teaser toolbar trending
  # These are passed over too, unless they hold the story's own paragraphs.
  media: audio carousel gallery jwplayer lightbox player playlist slider slides slideshow video vjs vp
  feeds: feed stream
  # Names of several words.
  other_stories: more-stories more-news more-articles most-read most-viewed read-next up-next top-stories latest-news
  for_screen_readers: sr-only visually-hidden visuallyhidden screen-reader a11y-hidden
  control_roles: button menubar progressbar search slider tab tablist timer tooltip
  live: live liveblog liveblogging
  posts: entry post update
  quotations: >-
    blockquote bluesky epigraph facebook fb instagram mastodon pull pullout pullquote pullquotes quotation quote quoted
    reddit testimonial tiktok tweet twitter
  drop_caps: cap capital drop dropcap dropcaps first firstcharacter firstletter initial letter
  site_names: brand branding logo masthead menu site sitename
  stories: article entry post story
  story_parts: body content text
  page_modifiers: has with without no is category tag topic enabled free
  bylines: author authors byline contributor
  date_lines: date dateline published timestamp updated
  captions: caption credit
  heading_styles: heading headline subhead subtitle title
  quotation_styles: block blockquote pullquote quotation quotations quote
  list_styles: bullet list
  code_styles: bibliography code preformatted source toc verbatim
