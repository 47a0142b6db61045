CREATE TABLE journal (
    match_number bigint NOT NULL,
    sequence bigint NOT NULL,
    nonce bigint NOT NULL,
    made_at bigint NOT NULL,
    kind text NOT NULL,
    entry text NOT NULL
);
CREATE TABLE matches (
    number bigint NOT NULL,
    id text NOT NULL,
    version bigint NOT NULL,
    due_at bigint,
    changed_at bigint NOT NULL,
    nonce bigint DEFAULT 0 NOT NULL,
    presence text DEFAULT ''::text NOT NULL
);
ALTER TABLE matches ALTER COLUMN number ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME matches_number_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE outages (
    ended bigint NOT NULL,
    began bigint NOT NULL
);
CREATE TABLE pulse (
    id integer NOT NULL,
    beat_at bigint NOT NULL
);
CREATE TABLE schema_version (
    version integer NOT NULL
);
INSERT INTO journal VALUES (1, 1, 3760791742118709271, 1798376632888, 'Created', '{"terms":{"game":"snakes","rules":1,"options":{"board":"standard","squares":"100","jumps":"2-38,7-14,9-31,21-42,28-84,36-44,51-67,71-91,80-100,16-6,47-26,49-11,56-53,62-19,64-60,87-24,93-73,95-75,98-78","start":"1"},"chance":[]},"pace":{"timer":1,"clock":0,"increment":0,"auto":false,"seed":-71917259697716073},"admission":{"invitation":null,"lot":false,"awaited":[],"options":{},"language":"en"},"seats":[{"name":"Ann","bot":null,"tokenHash":"CwYVmggVYRbHUkboQkRwvYGohQRYTZySm3Dob2I_bRk"},{"name":"Bob","bot":null,"tokenHash":"tSvWyGQ5M78gQaX9_JX33ucXm-DjEFvNE60mzWcOPHc"}],"digest":1914249744336901}');
INSERT INTO journal VALUES (2, 1, -5321739685032718370, 1798376633222, 'Created', '{"terms":{"game":"lanterns","rules":1,"options":{"town":"St Ives"},"chance":["ruby","ruby","amber","amber","ruby","amber"]},"pace":{"timer":0,"clock":0,"increment":0,"auto":false,"seed":1006884366406557236},"admission":{"invitation":null,"lot":false,"awaited":[],"options":{"town":"St Ives"},"language":"en"},"seats":[{"name":"Ann","bot":null,"tokenHash":"JjAVAZwIkF4f5j9XGRVp96UF20G-O1z7D4RdNOg42ic"},{"name":null,"bot":null,"tokenHash":null},{"name":null,"bot":null,"tokenHash":null}],"digest":1249288201388089906}');
INSERT INTO journal VALUES (2, 2, -5547306196218560886, 1798376633268, 'LotChosen', '{"on":true}');
INSERT INTO journal VALUES (2, 3, 7181852649566388935, 1798376633301, 'Rearranged', '{"terms":{"game":"lanterns","rules":1,"options":{"town":"St Ives"},"chance":["ruby","amber","ruby","ruby"]},"seats":[{"name":"Ann","bot":null,"tokenHash":"JjAVAZwIkF4f5j9XGRVp96UF20G-O1z7D4RdNOg42ic"},{"name":null,"bot":null,"tokenHash":null}],"digest":1914249744336901}');
INSERT INTO journal VALUES (3, 1, 4185759749474768728, 1798376633329, 'Created', '{"terms":{"game":"goose","rules":1,"options":{"variant":"plain","start":"0"},"chance":[]},"pace":{"timer":0,"clock":2000000,"increment":5,"auto":false,"seed":-7613698686931060618},"admission":{"invitation":null,"lot":false,"awaited":[],"options":{"variant":"plain"},"language":"en"},"seats":[{"name":"Ann","bot":null,"tokenHash":"jOnhnvwqpKunkjkwdBq-tKghE7tQknWXOAI7qAlAQsw"},{"name":null,"bot":null,"tokenHash":null},{"name":null,"bot":null,"tokenHash":null}],"digest":1249288201388089906}');
INSERT INTO journal VALUES (3, 2, -7789106385637783232, 1798376633389, 'Seated', '{"seat":1,"occupant":{"name":"\u5C0F\u660E","bot":null,"tokenHash":"KmumyoyO7IzphhEfCeplZTMenlOrYdI1vx-Ll92PXoA"}}');
INSERT INTO journal VALUES (3, 3, 9024907903568454134, 1798376633406, 'Seated', '{"seat":2,"occupant":{"name":"Cy","bot":null,"tokenHash":"NUpBJpnfds64mnnTR_w05VruC_TWcLEXL4NawMGVQjo"}}');
INSERT INTO journal VALUES (3, 4, 4579641739046129680, 1798376633483, 'Played', '{"step":{"player":"Ann","move":"roll","chance":["1","3"],"by":"PLAYER"},"digest":2278793408448607397}');
INSERT INTO journal VALUES (3, 5, 4579641739046129680, 1798376633483, 'Clocked', '{"millisLeft":[2000005000,2000000000,2000000000]}');
INSERT INTO journal VALUES (3, 6, 8309053974692590703, 1798376633580, 'Played', '{"step":{"player":"\u5C0F\u660E","move":"roll","chance":["4","3"],"by":"PLAYER"},"digest":2212296270502439208}');
INSERT INTO journal VALUES (3, 7, 8309053974692590703, 1798376633580, 'Clocked', '{"millisLeft":[2000005000,2000004903,2000000000]}');
INSERT INTO journal VALUES (3, 8, -2881365842232692373, 1798376633636, 'Played', '{"step":{"player":"Cy","move":"roll","chance":["1","4"],"by":"PLAYER"},"digest":4333168511460575201}');
INSERT INTO journal VALUES (3, 9, -2881365842232692373, 1798376633636, 'Clocked', '{"millisLeft":[2000005000,2000004903,2000004944]}');
INSERT INTO journal VALUES (3, 10, 3092578050946173265, 1798376633667, 'Said', '{"player":"\u5C0F\u660E","text":"\u52A0\u6CB9 <b>Ann</b>"}');
INSERT INTO journal VALUES (3, 11, 3092578050946173265, 1798376633667, 'Requested', '{"player":"\u5C0F\u660E","id":"Say one"}');
INSERT INTO journal VALUES (3, 12, 946561719936178454, 1798376633694, 'TimeGiven', '{"seat":0,"to":2,"seconds":100000}');
INSERT INTO journal VALUES (3, 13, 946561719936178454, 1798376633694, 'Clocked', '{"millisLeft":[2000004942,2000004903,2100004944]}');
INSERT INTO journal VALUES (3, 14, 2288070324303493956, 1798376633709, 'Proposed', '{"proposal":{"kind":"TAKE_BACK","by":2,"player":2}}');
INSERT INTO journal VALUES (3, 15, 2288070324303493956, 1798376633709, 'Clocked', '{"millisLeft":[2000004927,2000004903,2100004944]}');
INSERT INTO journal VALUES (3, 16, -195802305698949508, 1798376633737, 'Answered', '{"seat":0,"accept":true}');
INSERT INTO journal VALUES (3, 17, -195802305698949508, 1798376633737, 'Clocked', '{"millisLeft":[2000004899,2000004903,2100004944]}');
INSERT INTO journal VALUES (3, 18, 2798922508902090904, 1798376633755, 'Answered', '{"seat":1,"accept":true}');
INSERT INTO journal VALUES (3, 19, 2798922508902090904, 1798376633755, 'ProposalClosed', '{}');
INSERT INTO journal VALUES (3, 20, 2798922508902090904, 1798376633755, 'Rewound', '{"seat":2,"steps":2,"digest":2212296270502439208}');
INSERT INTO journal VALUES (3, 21, 2798922508902090904, 1798376633755, 'Clocked', '{"millisLeft":[2000004881,2000004903,2100004944]}');
INSERT INTO journal VALUES (3, 22, -4885852941629944665, 1798376633819, 'Played', '{"step":{"player":"Cy","move":"roll","chance":["2","2"],"by":"PLAYER"},"digest":6872620176133668035}');
INSERT INTO journal VALUES (3, 23, -4885852941629944665, 1798376633819, 'Clocked', '{"millisLeft":[2000004881,2000004903,2100009880]}');
INSERT INTO journal VALUES (3, 24, -8750369899084082620, 1798376633844, 'Played', '{"step":{"player":"Ann","move":"roll","chance":["3","2"],"by":"PLAYER"},"digest":2624341064688387889}');
INSERT INTO journal VALUES (3, 25, -8750369899084082620, 1798376633844, 'Clocked', '{"millisLeft":[2000009856,2000004903,2100009880]}');
INSERT INTO journal VALUES (3, 26, -6730263261534655669, 1798376633896, 'Played', '{"step":{"player":"\u5C0F\u660E","move":"roll","chance":["4","5"],"by":"PLAYER"},"digest":1492089745107393147}');
INSERT INTO journal VALUES (3, 27, -6730263261534655669, 1798376633896, 'Clocked', '{"millisLeft":[2000009856,2000009851,2100009880]}');
INSERT INTO journal VALUES (1, 2, 4573718494328074091, 1798376633891, 'Played', '{"step":{"player":"Ann","move":"roll","chance":["2"],"by":"TIMEOUT"},"digest":-1160045413154814603}');
INSERT INTO journal VALUES (1, 3, 4573718494328074091, 1798376633891, 'Missed', '{"count":1}');
INSERT INTO journal VALUES (3, 28, -746349273929008051, 1798376633956, 'Played', '{"step":{"player":"Cy","move":"roll","chance":["4","4"],"by":"PLAYER"},"digest":-7233315288368671717}');
INSERT INTO journal VALUES (3, 29, -746349273929008051, 1798376633956, 'Clocked', '{"millisLeft":[2000009856,2000009851,2100014820]}');
INSERT INTO journal VALUES (3, 30, -6994655031131815407, 1798376633976, 'Proposed', '{"proposal":{"kind":"END","by":2,"player":2}}');
INSERT INTO journal VALUES (3, 31, -6994655031131815407, 1798376633976, 'Clocked', '{"millisLeft":[2000009836,2000009851,2100014820]}');
INSERT INTO journal VALUES (3, 32, -3584421491237795131, 1798376633986, 'Answered', '{"seat":0,"accept":false}');
INSERT INTO journal VALUES (3, 33, -3584421491237795131, 1798376633986, 'Clocked', '{"millisLeft":[2000009826,2000009851,2100014820]}');
INSERT INTO journal VALUES (3, 34, 8393167270512777843, 1798376634010, 'Played', '{"step":{"player":"Ann","move":"roll","chance":["2","1"],"by":"PLAYER"},"digest":-5689865923506741241}');
INSERT INTO journal VALUES (3, 35, 8393167270512777843, 1798376634010, 'Clocked', '{"millisLeft":[2000014802,2000009851,2100014820]}');
INSERT INTO journal VALUES (3, 36, -6412676025627996223, 1798376634070, 'Played', '{"step":{"player":"\u5C0F\u660E","move":"roll","chance":["2","6"],"by":"PLAYER"},"digest":-6946416621291329517}');
INSERT INTO journal VALUES (3, 37, -6412676025627996223, 1798376634070, 'Clocked', '{"millisLeft":[2000014802,2000014791,2100014820]}');
INSERT INTO journal VALUES (3, 38, -2623367981398374232, 1798376634122, 'Played', '{"step":{"player":"Cy","move":"roll","chance":["6","5"],"by":"PLAYER"},"digest":7783601737994583653}');
INSERT INTO journal VALUES (3, 39, -2623367981398374232, 1798376634122, 'Clocked', '{"millisLeft":[2000014802,2000014791,2100019768]}');
INSERT INTO journal VALUES (3, 40, 9134212446672464428, 1798376634162, 'Left', '{"seat":1,"bot":"easy","byChoice":true}');
INSERT INTO journal VALUES (3, 41, 9134212446672464428, 1798376634162, 'Clocked', '{"millisLeft":[2000014762,2000014791,2100019768]}');
INSERT INTO journal VALUES (3, 42, 3661193779498878842, 1798376634188, 'Returned', '{"seat":1}');
INSERT INTO journal VALUES (3, 43, 3661193779498878842, 1798376634188, 'Clocked', '{"millisLeft":[2000014736,2000014791,2100019768]}');
INSERT INTO journal VALUES (3, 44, 3300178288602135002, 1798376634203, 'Proposed', '{"proposal":{"kind":"END","by":2,"player":2}}');
INSERT INTO journal VALUES (3, 45, 3300178288602135002, 1798376634203, 'Clocked', '{"millisLeft":[2000014721,2000014791,2100019768]}');
INSERT INTO journal VALUES (4, 1, 8055101197163064981, 1798376634229, 'Created', '{"terms":{"game":"acquire","rules":1,"options":{"holdings":"open"},"chance":["7A","6H","8I","3A","10A","5I","12D","5F","6I","9I","9A","2H","4D","3H"]},"pace":{"timer":0,"clock":0,"increment":0,"auto":false,"seed":6755212145958790924},"admission":{"invitation":null,"lot":false,"awaited":[],"options":{},"language":"en"},"seats":[{"name":"Ann","bot":null,"tokenHash":"t-vnj0uS-xdGhjXggzVSF7p_PA2ry2xwRNXbr5SqfOw"},{"name":"Bob","bot":null,"tokenHash":"zeL0EogFv6tBa3DlVhyU5EEosHujoEhhtyWG75oDLDw"}],"digest":958774139610767}');
INSERT INTO journal VALUES (4, 2, 920741133851521065, 1798376634399, 'Played', '{"step":{"player":"Bob","move":"place 5I","chance":[],"by":"PLAYER"},"digest":-5669739424795549578}');
INSERT INTO journal VALUES (4, 3, -9074673595129237433, 1798376634509, 'Played', '{"step":{"player":"Bob","move":"done","chance":["5A"],"by":"PLAYER"},"digest":-6392690826079888149}');
INSERT INTO journal VALUES (4, 4, -3001418525061973725, 1798376634583, 'Played', '{"step":{"player":"Ann","move":"place 2H","chance":[],"by":"PLAYER"},"digest":-1713187866755937624}');
INSERT INTO journal VALUES (4, 5, 7473905008063309829, 1798376634629, 'Played', '{"step":{"player":"Ann","move":"done","chance":["1E"],"by":"PLAYER"},"digest":-605891940979420297}');
INSERT INTO journal VALUES (4, 6, -7739985149998544847, 1798376634705, 'Played', '{"step":{"player":"Bob","move":"place 12D","chance":[],"by":"PLAYER"},"digest":1199314866953177502}');
INSERT INTO journal VALUES (4, 7, -6270263101637968736, 1798376634797, 'Played', '{"step":{"player":"Bob","move":"done","chance":["6A"],"by":"PLAYER"},"digest":-1779001127804654509}');
INSERT INTO journal VALUES (4, 8, 4017998586751981219, 1798376634848, 'Played', '{"step":{"player":"Ann","move":"place 3H","chance":[],"by":"PLAYER"},"digest":8956332800072972880}');
INSERT INTO journal VALUES (4, 9, 3006125077379023330, 1798376634887, 'Played', '{"step":{"player":"Ann","move":"found American","chance":[],"by":"PLAYER"},"digest":2875807412974507894}');
INSERT INTO journal VALUES (1, 4, 6429080676490454004, 1798376634891, 'Played', '{"step":{"player":"Bob","move":"roll","chance":["1"],"by":"TIMEOUT"},"digest":-3154541822793621494}');
INSERT INTO journal VALUES (1, 5, 6429080676490454004, 1798376634891, 'Missed', '{"count":2}');
INSERT INTO journal VALUES (4, 10, 1315823722958350857, 1798376634913, 'Played', '{"step":{"player":"Bob","move":"/resign","chance":[],"by":"PLAYER"},"digest":1117960219811533823}');
INSERT INTO journal VALUES (4, 11, 1315823722958350857, 1798376634913, 'Finished', '{"outcome":[{"player":"Ann","rank":1,"result":"WIN","score":null},{"player":"Bob","rank":2,"result":"LOSS","score":null}]}');
INSERT INTO journal VALUES (5, 1, -4737007813228448975, 1798376634949, 'Created', '{"terms":{"game":"acquire","rules":1,"options":{"holdings":"open"},"chance":["5D","11E","12I","12A","7A","10G","5E","12B","3A","8C","6C","6G","11F","8E"]},"pace":{"timer":0,"clock":0,"increment":0,"auto":false,"seed":7490819964280876156},"admission":{"invitation":null,"lot":false,"awaited":["Bob","Ann"],"options":{"holdings":"open"},"language":"en"},"seats":[{"name":"Bob","bot":null,"tokenHash":"zeL0EogFv6tBa3DlVhyU5EEosHujoEhhtyWG75oDLDw"},{"name":"Ann","bot":null,"tokenHash":"t-vnj0uS-xdGhjXggzVSF7p_PA2ry2xwRNXbr5SqfOw"}],"digest":1914249744336901}');
INSERT INTO journal VALUES (4, 12, 3993810467908856411, 1798376634959, 'RematchOffered', '{"seat":0,"id":"HiNPTv6NDSuA5i7OXwQuPI"}');
INSERT INTO journal VALUES (5, 2, 4777514964721816300, 1798376634974, 'Arrived', '{"seat":1}');
INSERT INTO journal VALUES (5, 3, -8644355543441020803, 1798376634996, 'Arrived', '{"seat":0}');
INSERT INTO journal VALUES (5, 4, 5340769019904935634, 1798376635061, 'Played', '{"step":{"player":"Bob","move":"place 12A","chance":[],"by":"PLAYER"},"digest":5234766135443406802}');
INSERT INTO journal VALUES (5, 5, -1557680062551748409, 1798376635111, 'Played', '{"step":{"player":"Bob","move":"done","chance":["3I"],"by":"PLAYER"},"digest":1044244267960718641}');
INSERT INTO journal VALUES (6, 1, -406237662470732887, 1798376635131, 'Created', '{"terms":{"game":"lanterns","rules":1,"options":{"town":"Ely"},"chance":["amber","amber","ruby","ruby"]},"pace":{"timer":2000000,"clock":0,"increment":0,"auto":false,"seed":7958522937179830845},"admission":{"invitation":null,"lot":false,"awaited":[],"options":{"town":"Ely"},"language":"en"},"seats":[{"name":"Ann","bot":null,"tokenHash":"D9QUaoEuUm-k_xW_IANlgF5Yau9pq8ZA_GOK_5TSE34"},{"name":"Bob","bot":null,"tokenHash":"FQgfaufMkLDSFjxClS8D6Z4C2F-dwAzFv2SYr8kFLlE"}],"digest":1914249744336901}');
INSERT INTO journal VALUES (6, 2, 8824370815206678328, 1798376635186, 'Played', '{"step":{"player":"Ann","move":"light lane1 with amber amber","chance":[],"by":"PLAYER"},"digest":-3841904332728994500}');
INSERT INTO journal VALUES (6, 3, 6463220953984625712, 1798376635229, 'Played', '{"step":{"player":"Bob","move":"fetch","chance":["amber"],"by":"PLAYER"},"digest":3597690715351794337}');
INSERT INTO journal VALUES (6, 4, -8656608200952898062, 1798376635281, 'Played', '{"step":{"player":"Ann","move":"fetch","chance":["ruby"],"by":"PLAYER"},"digest":1083905646970262872}');
INSERT INTO journal VALUES (6, 5, -5816748051766151287, 1798376635341, 'Played', '{"step":{"player":"Bob","move":"fetch","chance":["amber"],"by":"PLAYER"},"digest":-4486596344312497379}');
INSERT INTO journal VALUES (6, 6, -917002969083020326, 1798376635371, 'Played', '{"step":{"player":"Ann","move":"fetch","chance":["amber"],"by":"PLAYER"},"digest":-580621884591778508}');
INSERT INTO journal VALUES (6, 7, -6542897439175096124, 1798376635423, 'Played', '{"step":{"player":"Bob","move":"light lane2 with amber amber","chance":[],"by":"PLAYER"},"digest":6239567951472870850}');
INSERT INTO journal VALUES (6, 8, -5020915705196431790, 1798376635450, 'Covered', '{"seat":0}');
INSERT INTO journal VALUES (6, 9, -409407030332295987, 1798376635463, 'TimerRestarted', '{"seat":0}');
INSERT INTO journal VALUES (7, 1, -7914294933820169010, 1798376635480, 'Created', '{"terms":{"game":"lanterns","rules":1,"options":{"town":"Wick"},"chance":["amber","ruby","amber","amber"]},"pace":{"timer":0,"clock":0,"increment":0,"auto":false,"seed":-4000913879122893595},"admission":{"invitation":null,"lot":false,"awaited":[],"options":{},"language":"en"},"seats":[{"name":"Ann","bot":null,"tokenHash":"1km3vMQdHqqC1zwVic1QU1qGtjL8M_G7KdIQMzY2oeE"},{"name":"Bob","bot":null,"tokenHash":"RsiXjo1cIqxzv2avp5uyfbiLnp14hhd8xeFutReGNxQ"}],"digest":1914249744336901}');
INSERT INTO journal VALUES (7, 2, -3850646046297525320, 1798376635506, 'Played', '{"step":{"player":"Ann","move":"fetch","chance":["amber"],"by":"PLAYER"},"digest":5233810659838680668}');
INSERT INTO journal VALUES (7, 3, 2711363081258771609, 1798376635533, 'Played', '{"step":{"player":"Bob","move":"fetch","chance":["ruby"],"by":"PLAYER"},"digest":8588393732640766145}');
INSERT INTO journal VALUES (7, 4, -4290353066956363417, 1798376635555, 'Played', '{"step":{"player":"Ann","move":"fetch","chance":["amber"],"by":"PLAYER"},"digest":4746353330745860216}');
INSERT INTO journal VALUES (7, 5, -7996271574772266884, 1798376635583, 'Played', '{"step":{"player":"Bob","move":"fetch","chance":["ruby"],"by":"PLAYER"},"digest":-1908277080780397763}');
INSERT INTO journal VALUES (7, 6, 3696260188137048102, 1798376635603, 'Played', '{"step":{"player":"Ann","move":"fetch","chance":["amber"],"by":"PLAYER"},"digest":-7162794696217583020}');
INSERT INTO journal VALUES (7, 7, 3842392400586703783, 1798376635633, 'Played', '{"step":{"player":"Bob","move":"fetch","chance":["ruby"],"by":"PLAYER"},"digest":-3526578243727932551}');
INSERT INTO journal VALUES (7, 8, -8697824918550076239, 1798376635651, 'Played', '{"step":{"player":"Ann","move":"light lane1 with amber amber","chance":[],"by":"PLAYER"},"digest":1701300917401912248}');
INSERT INTO journal VALUES (7, 9, 5765924021482440484, 1798376635685, 'Played', '{"step":{"player":"Bob","move":"light lane2 with amber amber","chance":[],"by":"PLAYER"},"digest":7191655463351570414}');
INSERT INTO journal VALUES (7, 10, -1592639397176582023, 1798376635712, 'Played', '{"step":{"player":"Ann","move":"light lane3 with amber amber","chance":[],"by":"PLAYER"},"digest":-123190939353913035}');
INSERT INTO journal VALUES (7, 11, -2391935598682683030, 1798376635742, 'Played', '{"step":{"player":"Bob","move":"light lane4 with ruby ruby","chance":[],"by":"PLAYER"},"digest":5584638912976559555}');
INSERT INTO journal VALUES (7, 12, 3234209042444089347, 1798376635780, 'Played', '{"step":{"player":"Ann","move":"fetch","chance":["amber"],"by":"PLAYER"},"digest":5346368894382642122}');
INSERT INTO journal VALUES (7, 13, 2220633589851582625, 1798376635821, 'Played', '{"step":{"player":"Bob","move":"fetch","chance":["amber"],"by":"PLAYER"},"digest":1328414909180481887}');
INSERT INTO journal VALUES (7, 14, 2365251332325147025, 1798376635855, 'Played', '{"step":{"player":"Ann","move":"fetch","chance":["ruby"],"by":"PLAYER"},"digest":-7853559415669265466}');
INSERT INTO journal VALUES (7, 15, 5140490229836557882, 1798376635902, 'Played', '{"step":{"player":"Bob","move":"fetch","chance":["amber"],"by":"PLAYER"},"digest":-3700035841811604293}');
INSERT INTO journal VALUES (1, 6, -7772163732272617816, 1798376635902, 'Played', '{"step":{"player":"Ann","move":"roll","chance":["5"],"by":"TIMEOUT"},"digest":2756401708824138502}');
INSERT INTO journal VALUES (1, 7, -7772163732272617816, 1798376635902, 'Missed', '{"count":3}');
INSERT INTO journal VALUES (7, 16, -5593362429571204020, 1798376635927, 'Played', '{"step":{"player":"Ann","move":"fetch","chance":["ruby"],"by":"PLAYER"},"digest":-8988595305317772926}');
INSERT INTO journal VALUES (7, 17, -3018090678975677043, 1798376635957, 'Played', '{"step":{"player":"Bob","move":"light lane5 with amber amber","chance":[],"by":"PLAYER"},"digest":2586310464472821213}');
INSERT INTO journal VALUES (7, 18, -1179796778801413992, 1798376635984, 'Played', '{"step":{"player":"Ann","move":"fetch","chance":["ruby"],"by":"PLAYER"},"digest":594989453321057780}');
INSERT INTO journal VALUES (7, 19, 7458425970205745557, 1798376636016, 'Played', '{"step":{"player":"Bob","move":"fetch","chance":["ruby"],"by":"PLAYER"},"digest":2608760389030889497}');
INSERT INTO journal VALUES (7, 20, 2706502208698362550, 1798376636046, 'Played', '{"step":{"player":"Ann","move":"fetch","chance":["amber"],"by":"PLAYER"},"digest":-687239040104784496}');
INSERT INTO journal VALUES (7, 21, 2447421222884629338, 1798376636073, 'Played', '{"step":{"player":"Bob","move":"fetch","chance":["amber"],"by":"PLAYER"},"digest":-6484726153396931563}');
INSERT INTO journal VALUES (7, 22, 3533319121184627948, 1798376636098, 'Played', '{"step":{"player":"Ann","move":"light lane6 with amber amber","chance":[],"by":"PLAYER"},"digest":765724121819826217}');
INSERT INTO journal VALUES (7, 23, 3533319121184627948, 1798376636098, 'Finished', '{"outcome":[{"player":"Ann","rank":1,"result":"WIN","score":3},{"player":"Bob","rank":2,"result":"LOSS","score":3}]}');
INSERT INTO journal VALUES (8, 1, -3402302296996836953, 1798376636139, 'Created', '{"terms":{"game":"cards","rules":1,"options":{"roles":"random","characters":"random","max-turns":"300"},"chance":["loyalist","rebel","king","spy","rebel","liu-bei","cao-cao","zhang-fei","lu-meng","sun-quan","wealth-8H","attack-4C","attack-6C","escape-3D","attack-JC","peach-QH","attack-8D","attack-5C","attack-8C","attack-9S","escape-2D","attack-KD","attack-9C","attack-2C","attack-3C","peach-7H","escape-4D","escape-7D","attack-10H","escape-2H","attack-JC","escape-JD"]},"pace":{"timer":0,"clock":0,"increment":0,"auto":false,"seed":3459669631942573781},"admission":{"invitation":"PQGJcURcFK4R5QOWsLeCeA","lot":false,"awaited":[],"options":{},"language":"en"},"seats":[{"name":"Ann","bot":null,"tokenHash":"Q7RGRsNom9kyZqnGmenxykpKBuhpJlmrLKbIMrgPJyw"},{"name":"Bot 1","bot":"easy","tokenHash":null},{"name":"Bot 2","bot":"easy","tokenHash":null},{"name":"Bot 3","bot":"easy","tokenHash":null},{"name":"Bot 4","bot":"easy","tokenHash":null}],"digest":8587437157524411800}');
INSERT INTO journal VALUES (1, 8, -1684689931286075301, 1798376636903, 'Played', '{"step":{"player":"Bob","move":"roll","chance":["1"],"by":"TIMEOUT"},"digest":2636397344996718828}');
INSERT INTO journal VALUES (1, 9, -1684689931286075301, 1798376636903, 'Missed', '{"count":4}');
INSERT INTO journal VALUES (8, 2, -2672886036982662918, 1798376637460, 'Played', '{"step":{"player":"Bot 2","move":"play wealth-8H","chance":["wealth-JH","escape-6D"],"by":"PLAYER"},"digest":-6097710808886947090}');
INSERT INTO journal VALUES (8, 3, -4806134871473868194, 1798376638982, 'Played', '{"step":{"player":"Bot 2","move":"play wealth-JH","chance":["escape-2D","escape-10D"],"by":"PLAYER"},"digest":5845761916026431280}');
INSERT INTO journal VALUES (8, 4, -1525330832369529240, 1798376640644, 'Played', '{"step":{"player":"Bot 2","move":"play attack-4C liu-bei","chance":[],"by":"PLAYER"},"digest":-4837847250845467538}');
INSERT INTO journal VALUES (9, 1, -3966661831702530131, 1798376640674, 'Created', '{"terms":{"game":"snakes","rules":1,"options":{"board":"standard","squares":"100","jumps":"2-38,7-14,9-31,21-42,28-84,36-44,51-67,71-91,80-100,16-6,47-26,49-11,56-53,62-19,64-60,87-24,93-73,95-75,98-78","start":"1"},"chance":[]},"pace":{"timer":0,"clock":2,"increment":0,"auto":false,"seed":-7297451402366624533},"admission":{"invitation":null,"lot":false,"awaited":[],"options":{},"language":"en"},"seats":[{"name":"Ann","bot":null,"tokenHash":"K1nUjqk9bC1pMxPMYT8N9ZvTlkQV7jjH464uLGKustA"},{"name":"Bob","bot":null,"tokenHash":"0hc2VxIbKK1mEp3SNcMW5nmBN5nC30HrB7_8JX9vE9A"}],"digest":1914249744336901}');
INSERT INTO journal VALUES (9, 2, 4195103568122350898, 1798376640706, 'Played', '{"step":{"player":"Ann","move":"roll","chance":["4"],"by":"PLAYER"},"digest":1916120205671847825}');
INSERT INTO journal VALUES (9, 3, 4195103568122350898, 1798376640706, 'Clocked', '{"millisLeft":[2000,2000]}');
INSERT INTO journal VALUES (9, 4, 1876686452045554159, 1798376642707, 'Played', '{"step":{"player":"Bob","move":"/resign","chance":[],"by":"TIMEOUT"},"digest":-2281855342153681078}');
INSERT INTO journal VALUES (9, 5, 1876686452045554159, 1798376642707, 'Clocked', '{"millisLeft":[2000,0]}');
INSERT INTO journal VALUES (9, 6, 1876686452045554159, 1798376642707, 'Finished', '{"outcome":[{"player":"Ann","rank":1,"result":"WIN","score":null},{"player":"Bob","rank":2,"result":"LOSS","score":null}]}');
INSERT INTO journal VALUES (1, 10, -848120463582411809, 1798376647722, 'Proposed', '{"proposal":{"kind":"END","by":0,"player":0}}');
INSERT INTO journal VALUES (1, 11, -848120463582411809, 1798376647722, 'Resumed', '{}');
INSERT INTO journal VALUES (1, 12, -2665667399645300768, 1798376647734, 'Answered', '{"seat":1,"accept":true}');
INSERT INTO journal VALUES (1, 13, -2665667399645300768, 1798376647734, 'ProposalClosed', '{}');
INSERT INTO journal VALUES (1, 14, -2665667399645300768, 1798376647734, 'Played', '{"step":{"player":"Ann","move":"/end","chance":[],"by":"PLAYER"},"digest":-8357555568784839134}');
INSERT INTO journal VALUES (1, 15, -2665667399645300768, 1798376647734, 'Finished', '{"outcome":[{"player":"Ann","rank":1,"result":"DRAW","score":null},{"player":"Bob","rank":1,"result":"DRAW","score":null}]}');
INSERT INTO journal VALUES (2, 4, 5668915695120324401, 1798376648268, 'Suspended', '{"reason":"MISSING"}');
INSERT INTO journal VALUES (6, 10, 5896516603017719836, 1798376648273, 'Suspended', '{"reason":"MISSING"}');
INSERT INTO journal VALUES (6, 11, 3134226431213611901, 1798376649604, 'Resumed', '{}');
INSERT INTO journal VALUES (2, 5, -7111395633296004616, 1798376650283, 'Resumed', '{}');
INSERT INTO matches OVERRIDING SYSTEM VALUE VALUES (7, 'cnWOxe3A6BJdjtBwmMx1eA', 23, NULL, 1798376636098, 3533319121184627948, '');
INSERT INTO matches OVERRIDING SYSTEM VALUE VALUES (9, 'fNX6PJh7-9kUhX5ELMk9OQ', 6, NULL, 1798376642707, 1876686452045554159, '');
INSERT INTO matches OVERRIDING SYSTEM VALUE VALUES (4, '5c5OrKn61zZi11CP7x17Wg', 12, NULL, 1798376634959, 3993810467908856411, '');
INSERT INTO matches OVERRIDING SYSTEM VALUE VALUES (1, '7otkz52aH32GMJZxb1KZFA', 15, NULL, 1798376647734, -2665667399645300768, '1798376656721,1798376656734');
INSERT INTO matches OVERRIDING SYSTEM VALUE VALUES (6, '7aVlp75Ag2UEJb8aMFrlBA', 11, 1800376649604, 1798376649604, 3134226431213611901, '1798376656745');
INSERT INTO matches OVERRIDING SYSTEM VALUE VALUES (2, '6HWc6ckTYcRVHYlYVBBNvQ', 5, NULL, 1798376650283, -7111395633296004616, '1798376659616');
INSERT INTO matches OVERRIDING SYSTEM VALUE VALUES (3, 'i4KNlrfPl_RKO6MzYO7RnA', 45, 1800376648924, 1798376634203, 3300178288602135002, '1798376659622');
INSERT INTO matches OVERRIDING SYSTEM VALUE VALUES (5, 'HiNPTv6NDSuA5i7OXwQuPI', 5, NULL, 1798376635111, -1557680062551748409, '0,1798376659662');
INSERT INTO matches OVERRIDING SYSTEM VALUE VALUES (8, 'wwZIBYuIYP7YEvEr8rpKHA', 4, NULL, 1798376640644, -1525330832369529240, '1798376659696');
INSERT INTO pulse VALUES (1, 1798376650291);
INSERT INTO schema_version VALUES (1);
INSERT INTO schema_version VALUES (2);
SELECT pg_catalog.setval('matches_number_seq', 9, true);
ALTER TABLE ONLY journal
    ADD CONSTRAINT journal_pkey PRIMARY KEY (match_number, sequence);
ALTER TABLE ONLY matches
    ADD CONSTRAINT matches_id_key UNIQUE (id);
ALTER TABLE ONLY matches
    ADD CONSTRAINT matches_pkey PRIMARY KEY (number);
ALTER TABLE ONLY outages
    ADD CONSTRAINT outages_pkey PRIMARY KEY (ended);
ALTER TABLE ONLY pulse
    ADD CONSTRAINT pulse_pkey PRIMARY KEY (id);
ALTER TABLE ONLY schema_version
    ADD CONSTRAINT schema_version_pkey PRIMARY KEY (version);
CREATE INDEX matches_due ON matches USING btree (due_at) WHERE (due_at IS NOT NULL);
