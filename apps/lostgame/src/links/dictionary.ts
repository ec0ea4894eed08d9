/** Deflate's preset dictionary: the words that levels are likely to have. Format 1 depends on every character. */
export const DICTIONARY = [
  '"landmark":{"name":"lighthouse","at":["preview":["tutorial":true,"gallery","boss","edge","either",',
  '{"kind":"crawler","range":"hopper","bat","spitter","charger","lobber","facing":1},{"kind":"relic"},',
  '{"kind":"seesaw"},{"kind":"bridge","boulder"},{"kind":"crate","stack":"crumbling","updraft","checkpoint"},',
  '{"kind":"moving","dx":"dy":"seconds":"phase":"orbit":"coins":"coin"},{"kind":"hint","topic":"reach":',
  '{"kind":"rift","dx":"farAngle":{"kind":"plate","switch","iron"},{"kind":"ice","ore","width":"height":',
  '{"kind":"gate","channel":1},{"kind":"bumper"},{"kind":"mirror","angle":45},',
  '{"kind":"moss","side":"roof","left","right","length":',
  '"feat":{"kind":"banks","chain","cue","air","swift","strokes","count":1},"insane","bold","frozen","ember",',
  '"skills":["magnet","rewind","swap","bolt"],"moves":["dash","wall-jump"],"rule":"star","pass":1,"par":2,',
  '{"level":{"name":"","kind":"chamber","theme":"lantern","difficulty":"serene","seed":0,"skills":[],"moves":[],',
  '"things":[{"kind":"formation"},{"kind":"formation","at":[{"kind":"star","ring":3,"banks":',
  '{"daily":"2027-01-{"shipped":"serene-1-"setUp":{"seed":1,"invincible":false,"longAim":false}}',
].join('');
