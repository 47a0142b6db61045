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
    presence text DEFAULT ''::text NOT NULL,
    devices text DEFAULT ''::text NOT NULL,
    expires_at bigint DEFAULT 0 NOT NULL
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
CREATE TABLE reviews (
    match_number bigint NOT NULL,
    claimed_until bigint NOT NULL,
    percent integer NOT NULL,
    review text
);
CREATE TABLE schema_version (
    version integer NOT NULL
);
CREATE TABLE settings (
    name text NOT NULL,
    value text NOT NULL
);
CREATE TABLE wrong_pins (
    pin_hash text NOT NULL,
    number integer NOT NULL,
    match_number bigint NOT NULL,
    tried_at bigint NOT NULL
);
INSERT INTO journal VALUES (1, 1, 5704209421320746187, 1798720092372, 'Created', '{"terms":{"game":"lanterns","rules":1,"options":{"rounds":"4"},"chance":["snuffer","snuffer","oil","oil","oil","oil","oil","snuffer"]},"pace":{"timer":0,"clock":0,"increment":0,"auto":false,"seed":-5597313703988968762},"admission":{"invitation":"qXwtlUiqZC3dmXy1xmBpgQ","lot":false,"awaited":[],"options":{},"language":"en"},"seats":[{"name":"Ann","bot":null,"tokenHash":"UpTLxaY-p8Njh4Mj4qd5IMWjmD3-3BeiQPQH78HjWcQ"},{"name":null,"bot":null,"tokenHash":null},{"name":null,"bot":null,"tokenHash":null},{"name":null,"bot":null,"tokenHash":null}],"digest":5858932498335088688}');
INSERT INTO journal VALUES (1, 2, 3218264297487415302, 1798720092751, 'Seated', '{"seat":1,"occupant":{"name":"Eve","bot":null,"tokenHash":"dg-7oeN9ZL1mxfCnEyQX1-O7iON-RBTNaI1Av8GGxEU"}}');
INSERT INTO journal VALUES (1, 3, 1701683218392577793, 1798720092785, 'Reinvited', '{"invitation":"_htx5-1ecjnlWXPCVIdx4g"}');
INSERT INTO journal VALUES (1, 4, 1701683218392577793, 1798720092785, 'Seated', '{"seat":1,"occupant":{"name":null,"bot":null,"tokenHash":null}}');
INSERT INTO journal VALUES (1, 5, 2640565825723858594, 1798720093248, 'Seated', '{"seat":2,"occupant":{"name":"Bob","bot":null,"tokenHash":"_KDcsdd44IPaDHj2MqUdZLAv15GyuJslSf9YXbpIegw"}}');
INSERT INTO journal VALUES (1, 6, 2640565825723858594, 1798720093248, 'PinSet', '{"seat":2,"pinHash":"pbkdf2-sha512:210000:_jrM0VEHmhc6OvlRd08wzA:e75db88b621bcc45c0e11da7cf8b030de5c65ffcabb40fee520f14526b8c1eae"}');
INSERT INTO journal VALUES (1, 7, -6653739356251943624, 1798720093287, 'Seated', '{"seat":1,"occupant":{"name":"Cy","bot":null,"tokenHash":"vRAwqN03M0ZQPIoHl1-xLe5LGZ9U1-uvupn1F6hLEDM"}}');
INSERT INTO journal VALUES (1, 8, -7668028881590915129, 1798720093312, 'Swapped', '{"seat":2,"other":3}');
INSERT INTO journal VALUES (2, 1, 635674904671122712, 1798720093340, 'Created', '{"terms":{"game":"goose","rules":1,"options":{"variant":"bridge","start":"0"},"chance":[]},"pace":{"timer":0,"clock":0,"increment":0,"auto":false,"seed":5989730348398926139},"admission":{"invitation":"upUXCjTJiqZfp2CloDK2TQ","lot":false,"awaited":[],"options":{},"language":"en"},"seats":[{"name":"Ann","bot":null,"tokenHash":"AE5RSJIy3Z6uLAUjnb1paKKqdkeqDi0SJ7hcc7PWI_0"},{"name":null,"bot":null,"tokenHash":null}],"digest":1914249744336901}');
INSERT INTO journal VALUES (3, 1, -7771746227901303512, 1798720093680, 'Created', '{"terms":{"game":"lanterns","rules":1,"options":{"rounds":"4"},"chance":["oil","oil","oil","snuffer","oil","snuffer","oil","oil"]},"pace":{"timer":2000000,"clock":0,"increment":0,"auto":false,"seed":-401227858688031565},"admission":{"invitation":"oibmxJVcKeChYivPl9vuIg","lot":false,"awaited":[],"options":{},"language":"en"},"seats":[{"name":"Ann","bot":null,"tokenHash":"QITAuosjuDOa2Nm8JynN74fsEN_z7TVxWKjHvxeKYZQ"},{"name":"Bob","bot":null,"tokenHash":"WYPXS0S_eifts9Hj3VwDUjK1T3lfTY33LSWJpRsTl-w"},{"name":"\u5C0F\u660E","bot":null,"tokenHash":"UPPOf3ALghFoXj2Ctlm5zB_YfHcbeto6d0vZK2ydBGA"},{"name":"Dee","bot":null,"tokenHash":"-bwIxwvPdEPiKSS-Ocv3gPVLZWsUyhrv2C0dtqF44Ag"}],"digest":5858932498335088688}');
INSERT INTO journal VALUES (3, 2, -7771746227901303512, 1798720093680, 'PinSet', '{"seat":0,"pinHash":"pbkdf2-sha512:210000:cpPwzIS8RTxBDmEaa6W1Qw:ecd17f0326808c35ecc54b0ccbd6ef9e3c0714584c85d46fea09f399a9c2ca09"}');
INSERT INTO journal VALUES (3, 3, -324998410153320705, 1798720093742, 'Played', '{"step":{"player":"Ann","move":"wager 3","chance":[],"by":"PLAYER"},"digest":-8310279332469088325,"used":62}');
INSERT INTO journal VALUES (3, 4, -5843730151526477783, 1798720093894, 'Played', '{"step":{"player":"Bob","move":"wager 4","chance":[],"by":"PLAYER"},"digest":-3559236124237394892,"used":214}');
INSERT INTO journal VALUES (3, 5, -8235965205153606975, 1798720093981, 'Withdrawn', '{"seat":0,"asked":0,"index":0,"digests":[3507188298198419460]}');
INSERT INTO journal VALUES (3, 6, -8235965205153606975, 1798720093981, 'Requested', '{"player":"Ann","id":"Change c1"}');
INSERT INTO journal VALUES (3, 7, -2872596380834548685, 1798720094109, 'Played', '{"step":{"player":"Ann","move":"wager 50","chance":[],"by":"PLAYER"},"digest":-6693318176243419079,"used":190}');
INSERT INTO journal VALUES (3, 8, -5490854662465702486, 1798720094201, 'Played', '{"step":{"player":"\u5C0F\u660E","move":"wager 9","chance":[],"by":"PLAYER"},"digest":1152761184128065972,"used":521}');
INSERT INTO journal VALUES (3, 9, 5592190542017427945, 1798720094285, 'Played', '{"step":{"player":"Dee","move":"wager 1","chance":["snuffer"],"by":"PLAYER"},"digest":-4723976258142528175,"used":605}');
INSERT INTO journal VALUES (3, 10, -6950105993132138786, 1798720094324, 'SaidToTeam', '{"player":"Ann","text":"Only us <b>","seats":[0,2]}');
INSERT INTO journal VALUES (3, 11, -2980190750423465602, 1798720094352, 'SaidToTeam', '{"player":"Bob","text":"Only them","seats":[1,3]}');
INSERT INTO journal VALUES (3, 12, 8249848391901049181, 1798720094366, 'Said', '{"player":"Dee","text":"\u5927\u5BB6\u597D"}');
INSERT INTO journal VALUES (3, 13, 8249848391901049181, 1798720094366, 'Requested', '{"player":"Dee","id":"Say x"}');
INSERT INTO journal VALUES (3, 14, 5156721584526066914, 1798720094392, 'Played', '{"step":{"player":"Ann","move":"walk","chance":[],"by":"PLAYER"},"digest":-2588401892764912758,"used":107}');
INSERT INTO journal VALUES (3, 15, -8541539736293031706, 1798720094422, 'Played', '{"step":{"player":"Ann","move":"enter A1; leave B1; confirm","chance":["oil"],"by":"PLAYER"},"digest":-5677543075610531859,"used":30}');
INSERT INTO journal VALUES (3, 16, -3973157802885358996, 1798720094450, 'Played', '{"step":{"player":"Bob","move":"paint Old \u706F Lane size 3","chance":["oil"],"by":"PLAYER"},"digest":-3916322407268778124,"used":28}');
INSERT INTO journal VALUES (3, 17, 6925463269094557210, 1798720094539, 'Played', '{"step":{"player":"Ann","move":"snuff snuffer","chance":["snuffer"],"by":"PLAYER"},"digest":1461741889983939199,"used":0}');
INSERT INTO journal VALUES (3, 18, 6925463269094557210, 1798720094539, 'Interrupted', '{"seat":2,"used":89}');
INSERT INTO journal VALUES (3, 19, 2062521242597400774, 1798720094581, 'Played', '{"step":{"player":"Dee","move":"sleep","chance":["oil"],"by":"PLAYER"},"digest":-5559563572237497704,"used":42}');
INSERT INTO journal VALUES (3, 20, 5227302752459150370, 1798720094895, 'TokenAdded', '{"seat":0,"tokenHash":"AfI2zMGwh9VOOf1mSvmqBbuVKd3ihq0Tj0LzpAc95Ug","recovered":true}');
INSERT INTO journal VALUES (3, 21, -6896202433422253121, 1798720095111, 'TokenAdded', '{"seat":0,"tokenHash":"hpPv6R8AuYiJOkhGDyEjRvEzc9EIq7GnlnNWwOY2FkU","recovered":true}');
INSERT INTO journal VALUES (3, 22, 5824926035055512248, 1798720095492, 'PinSet', '{"seat":0,"pinHash":"pbkdf2-sha512:210000:idnikbG9cC7Rk0Mppl3o9g:5d5d863e2b4cac5d241bbeecdf073ce5260c2be42ff7ee3a89e5ffa7e3e05363"}');
INSERT INTO journal VALUES (3, 23, 5824926035055512248, 1798720095492, 'TokensRevoked', '{"seat":0,"keptTokenHash":"hpPv6R8AuYiJOkhGDyEjRvEzc9EIq7GnlnNWwOY2FkU"}');
INSERT INTO journal VALUES (4, 1, 4049395003683756344, 1798720095506, 'Created', '{"terms":{"game":"lanterns","rules":1,"options":{"rounds":"4"},"chance":["oil","snuffer","snuffer","oil"]},"pace":{"timer":0,"clock":0,"increment":0,"auto":false,"seed":3795770033124387177},"admission":{"invitation":"f6LU-m3XOUM3D8HI5QMizQ","lot":false,"awaited":[],"options":{},"language":"en"},"seats":[{"name":"Ann","bot":null,"tokenHash":"ozKOx2wS2LhJtL1DvAs4XATmsoA1E-UJQ7kohAVEsFE"},{"name":"Bob","bot":null,"tokenHash":"MTbo8AeB2vjIfDwhRWxLXBfHXUC6YFXAunKrTx4Rsko"}],"digest":1915349255965112}');
INSERT INTO journal VALUES (4, 2, -7432266012914785025, 1798720095537, 'Played', '{"step":{"player":"Bob","move":"wager 12","chance":[],"by":"PLAYER"},"digest":-3894159685638945636,"used":0}');
INSERT INTO journal VALUES (5, 1, -4821183250001027604, 1798720095744, 'Created', '{"terms":{"game":"snakes","rules":1,"options":{"board":"standard","squares":"100","jumps":"2-38,7-14,9-31,21-42,28-84,36-44,51-67,71-91,80-100,16-6,47-26,49-11,56-53,62-19,64-60,87-24,93-73,95-75,98-78","start":"1"},"chance":[]},"pace":{"timer":2592000,"clock":0,"increment":0,"auto":false,"seed":-3560657427951721414},"admission":{"invitation":"jIArsXaeunhOFqQ8Z4fafA","lot":false,"awaited":[],"options":{},"language":"en"},"seats":[{"name":"Ann","bot":null,"tokenHash":"8WKknbB8oRM_VX9Aza-rSYnVF-mHaMC3zP6qYMNYOpU"},{"name":"Bob","bot":null,"tokenHash":"kBT33wxxk29S23f2zj9W-Txs1qN7wwMIEKdeCffl9Xc"}],"digest":1914249744336901}');
INSERT INTO journal VALUES (5, 2, -4821183250001027604, 1798720095744, 'PinSet', '{"seat":0,"pinHash":"pbkdf2-sha512:210000:BeupKvvNq8UD5iCPUn8gyg:ceffed67972335f3728f1a744c6f88647696e386045bf406f2d7bf7dc8f6d2c8"}');
INSERT INTO journal VALUES (5, 3, 4226389317454723708, 1798720100237, 'PinLocked', '{"seat":0}');
INSERT INTO journal VALUES (6, 1, -5787030300643787193, 1798720100400, 'Created', '{"terms":{"game":"lanterns","rules":1,"options":{"rounds":"4"},"chance":["snuffer","oil","oil","oil"]},"pace":{"timer":0,"clock":0,"increment":0,"auto":false,"seed":3263826619731620118},"admission":{"invitation":"Ba19XiU9vbSu2WsOlCgYmA","lot":false,"awaited":[],"options":{},"language":"en"},"seats":[{"name":"Ann","bot":null,"tokenHash":"GcMfCShCEVYwAwBLeKt3aBkftYFmIAFm1HzhpOdwjzg"},{"name":"Bob","bot":null,"tokenHash":"LaKgYikHjJ1p2O-Yyw2nC5MR7Jjgq1zgNFiD23-5iPo"}],"digest":1915349255965112}');
INSERT INTO journal VALUES (6, 2, 698086376910770268, 1798720100427, 'Played', '{"step":{"player":"Ann","move":"wager 7","chance":[],"by":"PLAYER"},"digest":-7015941478143940145,"used":0}');
INSERT INTO journal VALUES (6, 3, -2276041940207884781, 1798720100482, 'Played', '{"step":{"player":"Bob","move":"wager 8","chance":["oil"],"by":"PLAYER"},"digest":8717362290579237407,"used":0}');
INSERT INTO journal VALUES (6, 4, -3104889664343841290, 1798720100541, 'Played', '{"step":{"player":"Ann","move":"sleep","chance":["oil"],"by":"PLAYER"},"digest":-668701793376050554,"used":0}');
INSERT INTO journal VALUES (6, 5, -3122011246556620140, 1798720100587, 'Played', '{"step":{"player":"Bob","move":"light oil","chance":["2","oil"],"by":"PLAYER"},"digest":-1185784875152079650,"used":0}');
INSERT INTO journal VALUES (6, 6, 8219956384770078673, 1798720100662, 'Played', '{"step":{"player":"Ann","move":"sleep","chance":["snuffer"],"by":"PLAYER"},"digest":-2194781499373123555,"used":0}');
INSERT INTO journal VALUES (6, 7, 1359631124846396414, 1798720100704, 'Played', '{"step":{"player":"Bob","move":"light oil","chance":["1","oil"],"by":"PLAYER"},"digest":4736376468732310544,"used":0}');
INSERT INTO journal VALUES (6, 8, 7216680026067687053, 1798720100750, 'Played', '{"step":{"player":"Ann","move":"sleep","chance":["oil"],"by":"PLAYER"},"digest":-6801577689045914337,"used":0}');
INSERT INTO journal VALUES (6, 9, 4672140739775060837, 1798720100788, 'Played', '{"step":{"player":"Bob","move":"light oil","chance":["1","oil"],"by":"PLAYER"},"digest":-4322537011234232218,"used":0}');
INSERT INTO journal VALUES (6, 10, -50728274061098611, 1798720100824, 'Played', '{"step":{"player":"Ann","move":"sleep","chance":["oil"],"by":"PLAYER"},"digest":1632277308905312485,"used":0}');
INSERT INTO journal VALUES (6, 11, -2993231633150044897, 1798720100877, 'Played', '{"step":{"player":"Bob","move":"light oil","chance":["1"],"by":"PLAYER"},"digest":-5663442804242533218,"used":0}');
INSERT INTO journal VALUES (6, 12, -2993231633150044897, 1798720100877, 'Finished', '{"outcome":[{"player":"Ann","rank":2,"result":"LOSS","score":1},{"player":"Bob","rank":1,"result":"WIN","score":13}]}');
INSERT INTO journal VALUES (7, 1, -2458553848847696150, 1798720105101, 'Created', '{"terms":{"game":"lanterns","rules":1,"options":{"rounds":"4"},"chance":["oil","snuffer","snuffer","snuffer"]},"pace":{"timer":0,"clock":0,"increment":0,"auto":false,"seed":-409686081474319463},"admission":{"invitation":"YuseS8Hfly9833Ppyt_Blg","lot":false,"awaited":["Bob","Ann"],"options":{"rounds":"4"},"language":"en"},"seats":[{"name":"Bob","bot":null,"tokenHash":"LaKgYikHjJ1p2O-Yyw2nC5MR7Jjgq1zgNFiD23-5iPo"},{"name":"Ann","bot":null,"tokenHash":"GcMfCShCEVYwAwBLeKt3aBkftYFmIAFm1HzhpOdwjzg"}],"digest":1915349255965112}');
INSERT INTO journal VALUES (6, 13, -5755119543515792321, 1798720105107, 'RematchOffered', '{"seat":0,"id":"vUZHx7MTzQAnmngMBZ8z3C"}');
INSERT INTO journal VALUES (7, 2, -6687526247254461004, 1798720105116, 'Arrived', '{"seat":1}');
INSERT INTO journal VALUES (8, 1, -6207320347997570890, 1798720105131, 'Created', '{"terms":{"game":"goose","rules":1,"options":{"variant":"plain","start":"0"},"chance":[]},"pace":{"timer":0,"clock":2000000,"increment":5,"auto":false,"seed":2105019397401931594},"admission":{"invitation":"CH9bFMNVBG7AfsnPx_LiCQ","lot":false,"awaited":[],"options":{"variant":"plain"},"language":"en"},"seats":[{"name":"Ann","bot":null,"tokenHash":"26DPTi6ckdz4bcoV-rqZCGpcwescdDS61sJfe0Ie31c"},{"name":"\u5C0F\u660E","bot":null,"tokenHash":"piPXnqY4MjGED8Nws-B1EDqzzqKmxWQovf0gs_UPJoU"},{"name":"Cy","bot":null,"tokenHash":"zd0f2TyQdKceZaepDKHnZSzQgk9B5vASDjVVyARpC-s"}],"digest":1249288201388089906}');
INSERT INTO journal VALUES (8, 2, 9192714346611959828, 1798720105168, 'Played', '{"step":{"player":"Ann","move":"roll","chance":["1","4"],"by":"PLAYER"},"digest":-3726317771213382759,"used":0}');
INSERT INTO journal VALUES (8, 3, 9192714346611959828, 1798720105168, 'Clocked', '{"millisLeft":[2000005000,2000000000,2000000000]}');
INSERT INTO journal VALUES (8, 4, 1333312779269822243, 1798720105204, 'Played', '{"step":{"player":"\u5C0F\u660E","move":"roll","chance":["1","4"],"by":"PLAYER"},"digest":-6987183942738564078,"used":0}');
INSERT INTO journal VALUES (8, 5, 1333312779269822243, 1798720105204, 'Clocked', '{"millisLeft":[2000005000,2000004964,2000000000]}');
INSERT INTO journal VALUES (8, 6, 3575171626774602956, 1798720105231, 'Played', '{"step":{"player":"Cy","move":"roll","chance":["2","5"],"by":"PLAYER"},"digest":2510492961934758841,"used":0}');
INSERT INTO journal VALUES (8, 7, 3575171626774602956, 1798720105231, 'Clocked', '{"millisLeft":[2000005000,2000004964,2000004973]}');
INSERT INTO journal VALUES (8, 8, -2343985746230865923, 1798720105259, 'Played', '{"step":{"player":"Ann","move":"roll","chance":["2","2"],"by":"PLAYER"},"digest":4002193811568840491,"used":0}');
INSERT INTO journal VALUES (8, 9, -2343985746230865923, 1798720105259, 'Clocked', '{"millisLeft":[2000009972,2000004964,2000004973]}');
INSERT INTO journal VALUES (8, 10, -8045488685190812785, 1798720105274, 'Proposed', '{"proposal":{"kind":"TAKE_BACK","by":0,"player":0},"closedByEntry":true}');
INSERT INTO journal VALUES (8, 11, -8045488685190812785, 1798720105274, 'Clocked', '{"millisLeft":[2000009972,2000004949,2000004973]}');
INSERT INTO journal VALUES (8, 12, 5724645056117260942, 1798720105299, 'Answered', '{"seat":1,"accept":true}');
INSERT INTO journal VALUES (8, 13, 5724645056117260942, 1798720105299, 'Clocked', '{"millisLeft":[2000009972,2000004924,2000004973]}');
INSERT INTO journal VALUES (8, 14, -657435745135914579, 1798720105323, 'Answered', '{"seat":2,"accept":true}');
INSERT INTO journal VALUES (8, 15, -657435745135914579, 1798720105323, 'ProposalClosed', '{}');
INSERT INTO journal VALUES (8, 16, -657435745135914579, 1798720105323, 'Rewound', '{"seat":0,"steps":3,"digest":2510492961934758841}');
INSERT INTO journal VALUES (8, 17, -657435745135914579, 1798720105323, 'Clocked', '{"millisLeft":[2000004972,2000004900,2000004973]}');
INSERT INTO journal VALUES (8, 18, 9047561111711212923, 1798720105344, 'Proposed', '{"proposal":{"kind":"END","by":2,"player":2},"closedByEntry":true}');
INSERT INTO journal VALUES (8, 19, 9047561111711212923, 1798720105344, 'Clocked', '{"millisLeft":[2000004951,2000004900,2000004973]}');
INSERT INTO journal VALUES (8, 20, -8096267304050813042, 1798720105367, 'Played', '{"step":{"player":"Ann","move":"roll","chance":["3","2"],"by":"PLAYER"},"digest":-7145016180265361769,"used":0}');
INSERT INTO journal VALUES (8, 21, -8096267304050813042, 1798720105367, 'ProposalLapsed', '{}');
INSERT INTO journal VALUES (8, 22, -8096267304050813042, 1798720105367, 'Clocked', '{"millisLeft":[2000009928,2000004900,2000004973]}');
INSERT INTO journal VALUES (8, 23, -4388717312862692539, 1798720105390, 'Played', '{"step":{"player":"\u5C0F\u660E","move":"roll","chance":["5","6"],"by":"PLAYER"},"digest":-4662179180663206133,"used":0}');
INSERT INTO journal VALUES (8, 24, -4388717312862692539, 1798720105390, 'Clocked', '{"millisLeft":[2000009928,2000009877,2000004973]}');
INSERT INTO journal VALUES (8, 25, -6157771909349083013, 1798720105409, 'Played', '{"step":{"player":"Cy","move":"roll","chance":["5","5"],"by":"PLAYER"},"digest":-820690434294615459,"used":0}');
INSERT INTO journal VALUES (8, 26, -6157771909349083013, 1798720105409, 'Clocked', '{"millisLeft":[2000009928,2000009877,2000009954]}');
INSERT INTO journal VALUES (8, 27, 4507149427856292123, 1798720105421, 'TimeGiven', '{"seat":2,"to":0,"seconds":100000}');
INSERT INTO journal VALUES (8, 28, 4507149427856292123, 1798720105421, 'Clocked', '{"millisLeft":[2100009916,2000009877,2000009954]}');
INSERT INTO journal VALUES (8, 29, -1394522072043445473, 1798720105433, 'Proposed', '{"proposal":{"kind":"END","by":2,"player":2},"closedByEntry":true}');
INSERT INTO journal VALUES (8, 30, -1394522072043445473, 1798720105433, 'Clocked', '{"millisLeft":[2100009904,2000009877,2000009954]}');
INSERT INTO journal VALUES (9, 1, -5013750975991304137, 1798720105455, 'Created', '{"terms":{"game":"cards","rules":1,"options":{"roles":"king,loyalist,rebel,rebel,spy","characters":"random","max-turns":"300"},"chance":["cao-cao","lu-meng","zhang-fei","sun-quan","liu-bei","attack-6C","wine-9D","attack-10C","attack-JC","escape-2D","capture-6C","attack-6D","peach-3H","attack-8S","attack-7S","escape-2H","escape-2D","escape-10D","attack-10H","escape-2H","attack-4C","attack-5C","escape-6D","peach-QH","wine-3S","attack-8C","escape-4D"]},"pace":{"timer":0,"clock":0,"increment":0,"auto":false,"seed":5833811588709659556},"admission":{"invitation":"qZKTyuzOH6bYQBvhcSGT4Q","lot":false,"awaited":[],"options":{"roles":"king,loyalist,rebel,rebel,spy"},"language":"en"},"seats":[{"name":"Ann","bot":null,"tokenHash":"SxXvv0xaK5PY6WjkdgFIBGxNWDjuoXo_titnOX6ur-M"},{"name":"Bot 1","bot":"quick","tokenHash":null},{"name":"Bot 2","bot":"quick","tokenHash":null},{"name":"Bot 3","bot":"quick","tokenHash":null},{"name":"Bot 4","bot":"quick","tokenHash":null}],"digest":8877189440177635664}');
INSERT INTO journal VALUES (10, 1, 2356805335481605394, 1798720105496, 'Created', '{"terms":{"game":"acquire","rules":1,"options":{"holdings":"open"},"chance":["11I","5D","2D","6A","5H","2I","2H","2G","3H","10A","10E","5C","10F","7A"]},"pace":{"timer":2000000,"clock":0,"increment":0,"auto":false,"seed":8455311683780131173},"admission":{"invitation":"JjvtxoxZmCMMDyc1SnY1lQ","lot":false,"awaited":[],"options":{},"language":"en"},"seats":[{"name":"Ann","bot":null,"tokenHash":"xnmoOoi6hManlTh2Hk61qBRUZ_nfxrTAVXpBbxObZ3s"},{"name":"Bob","bot":null,"tokenHash":"_Lw72-D1Vgjlbq54Cnh7UjcFxwCAwXHEeT55Zey9Ws8"}],"digest":958774139610767}');
INSERT INTO journal VALUES (10, 2, -4220998433922263043, 1798720105553, 'Played', '{"step":{"player":"Bob","move":"place 2G","chance":[],"by":"PLAYER"},"digest":-5669739424795549578,"used":57}');
INSERT INTO journal VALUES (10, 3, 4440681556677381519, 1798720105605, 'Played', '{"step":{"player":"Bob","move":"done","chance":["4A"],"by":"PLAYER"},"digest":-6392690826079888149,"used":52}');
INSERT INTO journal VALUES (10, 4, -1346701979726969127, 1798720105655, 'Played', '{"step":{"player":"Ann","move":"place 7A","chance":[],"by":"PLAYER"},"digest":-1713187866755937624,"used":50}');
INSERT INTO journal VALUES (10, 5, 6499329579113132453, 1798720105696, 'Played', '{"step":{"player":"Ann","move":"done","chance":["2F"],"by":"PLAYER"},"digest":-605891940979420297,"used":41}');
INSERT INTO journal VALUES (10, 6, 8212310430113264626, 1798720105747, 'Played', '{"step":{"player":"Bob","move":"place 4A","chance":[],"by":"PLAYER"},"digest":1199314866953177502,"used":51}');
INSERT INTO journal VALUES (10, 7, 1024573828538817222, 1798720105809, 'Played', '{"step":{"player":"Bob","move":"done","chance":["5A"],"by":"PLAYER"},"digest":-1779001127804654509,"used":62}');
INSERT INTO journal VALUES (10, 8, -7684792533415697163, 1798720105860, 'Played', '{"step":{"player":"Ann","move":"place 10A","chance":[],"by":"PLAYER"},"digest":8956332800072972880,"used":51}');
INSERT INTO journal VALUES (10, 9, -8357315962245723077, 1798720105899, 'Played', '{"step":{"player":"Ann","move":"done","chance":["6G"],"by":"PLAYER"},"digest":-6475549523307762337,"used":39}');
INSERT INTO journal VALUES (10, 10, 6842786626195422289, 1798720105939, 'Played', '{"step":{"player":"Bob","move":"place 2H","chance":[],"by":"PLAYER"},"digest":6389051284278192070,"used":40}');
INSERT INTO journal VALUES (10, 11, -2742586910975004469, 1798720105996, 'Played', '{"step":{"player":"Bob","move":"found Worldwide","chance":[],"by":"PLAYER"},"digest":3279458190262560722,"used":57}');
INSERT INTO journal VALUES (10, 12, 8534252441738249801, 1798720106043, 'Played', '{"step":{"player":"Bob","move":"done","chance":["8D"],"by":"PLAYER"},"digest":-3309386111895101785,"used":47}');
INSERT INTO journal VALUES (10, 13, 1967894947614725731, 1798720106067, 'Left', '{"seat":1,"bot":"quick","byChoice":true}');
INSERT INTO journal VALUES (10, 14, -1773373464984990470, 1798720106083, 'Returned', '{"seat":1}');
INSERT INTO journal VALUES (10, 15, 5915309582434988889, 1798720106099, 'Covered', '{"seat":0,"used":56,"held":0}');
INSERT INTO journal VALUES (11, 1, -3789277738636286387, 1798720106120, 'Created', '{"terms":{"game":"acquire","rules":1,"options":{"holdings":"open"},"chance":["12I","6E","5H","1I","12E","1G","5C","10E","2H","9G","12A","9C","8B","6C"]},"pace":{"timer":0,"clock":0,"increment":0,"auto":false,"seed":6357087104025391282},"admission":{"invitation":"zn3OEtQeSRkZOt6HkfO83Q","lot":false,"awaited":[],"options":{},"language":"en"},"seats":[{"name":"Ann","bot":null,"tokenHash":"dQvZz3NN2iGnFgVRUPowflNEPf5_UTe5noZH8hoqymM"},{"name":"Bob","bot":null,"tokenHash":"jTlf70EIhOTvbujhh7T4blq1eNIge-hCHJuFCIYTYek"}],"digest":958774139610767}');
INSERT INTO journal VALUES (11, 2, -1242881532550429931, 1798720106173, 'Played', '{"step":{"player":"Bob","move":"place 1I","chance":[],"by":"PLAYER"},"digest":-5669739424795549578,"used":0}');
INSERT INTO journal VALUES (11, 3, -6391537936808479055, 1798720106207, 'Played', '{"step":{"player":"Bob","move":"done","chance":["4C"],"by":"PLAYER"},"digest":-6392690826079888149,"used":0}');
INSERT INTO journal VALUES (11, 4, -8828517774852960939, 1798720106244, 'Played', '{"step":{"player":"Ann","move":"place 8B","chance":[],"by":"PLAYER"},"digest":-1713187866755937624,"used":0}');
INSERT INTO journal VALUES (11, 5, -5350475810930096083, 1798720106282, 'Played', '{"step":{"player":"Ann","move":"done","chance":["3H"],"by":"PLAYER"},"digest":-605891940979420297,"used":0}');
INSERT INTO journal VALUES (11, 6, 2544446999049197107, 1798720106314, 'Played', '{"step":{"player":"Bob","move":"place 5H","chance":[],"by":"PLAYER"},"digest":1199314866953177502,"used":0}');
INSERT INTO journal VALUES (11, 7, 1971307872472381950, 1798720106343, 'Played', '{"step":{"player":"Bob","move":"done","chance":["6G"],"by":"PLAYER"},"digest":-1779001127804654509,"used":0}');
INSERT INTO journal VALUES (11, 8, -8362868116394626887, 1798720106382, 'Played', '{"step":{"player":"Ann","move":"place 9C","chance":[],"by":"PLAYER"},"digest":8956332800072972880,"used":0}');
INSERT INTO journal VALUES (11, 9, 8847886442268677280, 1798720106420, 'Played', '{"step":{"player":"Ann","move":"done","chance":["1E"],"by":"PLAYER"},"digest":-6475549523307762337,"used":0}');
INSERT INTO journal VALUES (11, 10, 8898513855169152457, 1798720106446, 'Played', '{"step":{"player":"Bob","move":"place 4C","chance":[],"by":"PLAYER"},"digest":6389051284278192070,"used":0}');
INSERT INTO journal VALUES (11, 11, -8103692198555140392, 1798720106496, 'Played', '{"step":{"player":"Bob","move":"done","chance":["11B"],"by":"PLAYER"},"digest":1206696009442277563,"used":0}');
INSERT INTO journal VALUES (11, 12, 1905622892627196292, 1798720106519, 'Played', '{"step":{"player":"Bob","move":"/resign","chance":[],"by":"PLAYER"},"digest":6544724317747877908,"used":0}');
INSERT INTO journal VALUES (11, 13, 1905622892627196292, 1798720106519, 'Finished', '{"outcome":[{"player":"Ann","rank":1,"result":"WIN","score":null},{"player":"Bob","rank":2,"result":"LOSS","score":null}]}');
INSERT INTO journal VALUES (12, 1, -7017670457489876992, 1798720106537, 'Created', '{"terms":{"game":"snakes","rules":1,"options":{"board":"standard","squares":"100","jumps":"2-38,7-14,9-31,21-42,28-84,36-44,51-67,71-91,80-100,16-6,47-26,49-11,56-53,62-19,64-60,87-24,93-73,95-75,98-78","start":"1"},"chance":[]},"pace":{"timer":0,"clock":2,"increment":0,"auto":false,"seed":-1618003880084767102},"admission":{"invitation":"wl_58jCsAOk_D-XKVCB2cA","lot":false,"awaited":[],"options":{},"language":"en"},"seats":[{"name":"Ann","bot":null,"tokenHash":"OwZc8uomniRIzGGk1MUFrgRX64m2LQMalnYBDmUgjCU"},{"name":"Bob","bot":null,"tokenHash":"ehHp0k_GLRQWTYc_FdGB2GIIyt9HHqW5xToMUSe1FQM"}],"digest":1914249744336901}');
INSERT INTO journal VALUES (12, 2, 5240088739526005954, 1798720106566, 'Played', '{"step":{"player":"Ann","move":"roll","chance":["3"],"by":"PLAYER"},"digest":378037396258516611,"used":0}');
INSERT INTO journal VALUES (12, 3, 5240088739526005954, 1798720106566, 'Clocked', '{"millisLeft":[2000,2000]}');
INSERT INTO journal VALUES (12, 4, -7526096626607346807, 1798720108566, 'Played', '{"step":{"player":"Bob","move":"/resign","chance":[],"by":"TIMEOUT"},"digest":-8676070607534985636,"used":0}');
INSERT INTO journal VALUES (12, 5, -7526096626607346807, 1798720108566, 'Clocked', '{"millisLeft":[2000,0]}');
INSERT INTO journal VALUES (12, 6, -7526096626607346807, 1798720108566, 'Finished', '{"outcome":[{"player":"Ann","rank":1,"result":"WIN","score":null},{"player":"Bob","rank":2,"result":"LOSS","score":null}]}');
INSERT INTO matches OVERRIDING SYSTEM VALUE VALUES (8, 'O-3D3WxxapLx8npE_pfNxg', 30, 1800820115337, 1798720105433, -1394522072043445473, '', '', 0);
INSERT INTO matches OVERRIDING SYSTEM VALUE VALUES (9, 'N2GoIACt_3NsQ1dU7qNeOQ', 1, NULL, 1798720105455, -5013750975991304137, '', '', 0);
INSERT INTO matches OVERRIDING SYSTEM VALUE VALUES (10, 'PQCmRjurW7FN5h-q1ZEflw', 15, 1800720226043, 1798720106099, 5915309582434988889, '', '', 0);
INSERT INTO matches OVERRIDING SYSTEM VALUE VALUES (6, 'ygi6nkLKQwtlsrA9_wS7Xw', 13, NULL, 1798720105107, -5755119543515792321, '', '', 0);
INSERT INTO matches OVERRIDING SYSTEM VALUE VALUES (7, 'vUZHx7MTzQAnmngMBZ8z3C', 2, NULL, 1798720105116, -6687526247254461004, '', '', 4952406505101);
INSERT INTO matches OVERRIDING SYSTEM VALUE VALUES (11, 'AJVJjbBIehMlbiSWVjuY5Q', 13, NULL, 1798720106519, 1905622892627196292, '', '', 0);
INSERT INTO matches OVERRIDING SYSTEM VALUE VALUES (12, '4O6DnK19s7_JbpAeZX1Epw', 6, NULL, 1798720108566, -7526096626607346807, '', '', 0);
INSERT INTO matches OVERRIDING SYSTEM VALUE VALUES (1, '6UKtjbRa_X0LhlH0ZBSzvA', 8, NULL, 1798720093312, -7668028881590915129, '0,0,0,1798720117590', '', 0);
INSERT INTO matches OVERRIDING SYSTEM VALUE VALUES (2, 'wfswDtu1BnLjXyms_BlR2A', 1, NULL, 1798720093340, 635674904671122712, '1798720117597', '', 4952406493340);
INSERT INTO matches OVERRIDING SYSTEM VALUE VALUES (3, '1uhsinD_IebpuA1huzXC4g', 23, 1800720094581, 1798720095492, 5824926035055512248, '1798720117603', '', 0);
INSERT INTO matches OVERRIDING SYSTEM VALUE VALUES (4, '0Px-KTdmRT_IkbwkjkARuw', 2, NULL, 1798720095537, -7432266012914785025, '1798720117610', '', 0);
INSERT INTO matches OVERRIDING SYSTEM VALUE VALUES (5, 'W1xZMDGTc9fPn4867moMVQ', 3, 1801312095744, 1798720100237, 4226389317454723708, '1798720117617', '[{"tokenHash":"kBT33wxxk29S23f2zj9W-Txs1qN7wwMIEKdeCffl9Xc","subscription":{"endpoint":"https://127.0.0.1:47625/bob","p256dh":"BLdFqbwtLo7gqh2i9PTFH8mdX5eQuFcdbauYNquvoQsWMu2LObSi8XhiNSUtjrOu0RFfcgGibaG1K2ieCFoTu1E","auth":"x_3U-wF3HlbtSAdB7HvILg","site":null},"language":"en-parlweb","lookingUntil":0,"told":[],"attempts":0,"retryAt":0}]', 0);
INSERT INTO pulse VALUES (1, 1798720107795);
INSERT INTO reviews VALUES (6, 1798720170915, 99, '{"en":{"chances":[[0.455,0.545],[0.398,0.602],[0.596,0.404],[0.045,0.955],[0.027,0.973],[0.0,1.0],[0.0,1.0],[0.0,1.0],[0.0,1.0],[0.0,1.0],[0.0,1.0]],"mistakes":[{"step":3,"player":"Ann","move":"sleep","better":"light oil","lost":0.492,"moveLabel":"Sleep","betterLabel":"Light Oil"},{"step":2,"player":"Bob","move":"wager 8","better":"wager 1","lost":0.191,"moveLabel":"Wager 8","betterLabel":"Wager 1"},{"step":5,"player":"Ann","move":"sleep","better":"light oil","lost":0.077,"moveLabel":"Sleep","betterLabel":"Light Oil"}],"luck":[{"step":2,"player":"Bob","change":-0.176}]},"zh":{"chances":[[0.455,0.545],[0.398,0.602],[0.596,0.404],[0.045,0.955],[0.027,0.973],[0.0,1.0],[0.0,1.0],[0.0,1.0],[0.0,1.0],[0.0,1.0],[0.0,1.0]],"mistakes":[{"step":3,"player":"Ann","move":"sleep","better":"light oil","lost":0.492,"moveLabel":"Sleep","betterLabel":"Light Oil"},{"step":2,"player":"Bob","move":"wager 8","better":"wager 1","lost":0.191,"moveLabel":"Wager 8","betterLabel":"Wager 1"},{"step":5,"player":"Ann","move":"sleep","better":"light oil","lost":0.077,"moveLabel":"Sleep","betterLabel":"Light Oil"}],"luck":[{"step":2,"player":"Bob","change":-0.176}]}}');
INSERT INTO schema_version VALUES (1);
INSERT INTO schema_version VALUES (2);
INSERT INTO schema_version VALUES (3);
INSERT INTO schema_version VALUES (4);
INSERT INTO settings VALUES ('vapid', 'BN-Rtq14PJTiPbZWLdSOpScmQsG3rVTWH6g10DxNu8yizdtzValRdhwbXrabnLpHE9QNCwvOxZCbWDBKAcglk1k MEECAQAwEwYHKoZIzj0CAQYIKoZIzj0DAQcEJzAlAgEBBCDzMFIU4QY3LYLsHtsNLioIWFvzROIuzwGU0E68Py6wlQ');
INSERT INTO wrong_pins VALUES ('pbkdf2-sha512:210000:BeupKvvNq8UD5iCPUn8gyg:ceffed67972335f3728f1a744c6f88647696e386045bf406f2d7bf7dc8f6d2c8', 1, 5, 1798720095767);
INSERT INTO wrong_pins VALUES ('pbkdf2-sha512:210000:BeupKvvNq8UD5iCPUn8gyg:ceffed67972335f3728f1a744c6f88647696e386045bf406f2d7bf7dc8f6d2c8', 2, 5, 1798720095944);
INSERT INTO wrong_pins VALUES ('pbkdf2-sha512:210000:BeupKvvNq8UD5iCPUn8gyg:ceffed67972335f3728f1a744c6f88647696e386045bf406f2d7bf7dc8f6d2c8', 3, 5, 1798720096138);
INSERT INTO wrong_pins VALUES ('pbkdf2-sha512:210000:BeupKvvNq8UD5iCPUn8gyg:ceffed67972335f3728f1a744c6f88647696e386045bf406f2d7bf7dc8f6d2c8', 4, 5, 1798720096316);
INSERT INTO wrong_pins VALUES ('pbkdf2-sha512:210000:BeupKvvNq8UD5iCPUn8gyg:ceffed67972335f3728f1a744c6f88647696e386045bf406f2d7bf7dc8f6d2c8', 5, 5, 1798720096491);
INSERT INTO wrong_pins VALUES ('pbkdf2-sha512:210000:BeupKvvNq8UD5iCPUn8gyg:ceffed67972335f3728f1a744c6f88647696e386045bf406f2d7bf7dc8f6d2c8', 6, 5, 1798720096666);
INSERT INTO wrong_pins VALUES ('pbkdf2-sha512:210000:BeupKvvNq8UD5iCPUn8gyg:ceffed67972335f3728f1a744c6f88647696e386045bf406f2d7bf7dc8f6d2c8', 7, 5, 1798720096868);
INSERT INTO wrong_pins VALUES ('pbkdf2-sha512:210000:BeupKvvNq8UD5iCPUn8gyg:ceffed67972335f3728f1a744c6f88647696e386045bf406f2d7bf7dc8f6d2c8', 8, 5, 1798720097101);
INSERT INTO wrong_pins VALUES ('pbkdf2-sha512:210000:BeupKvvNq8UD5iCPUn8gyg:ceffed67972335f3728f1a744c6f88647696e386045bf406f2d7bf7dc8f6d2c8', 9, 5, 1798720097329);
INSERT INTO wrong_pins VALUES ('pbkdf2-sha512:210000:BeupKvvNq8UD5iCPUn8gyg:ceffed67972335f3728f1a744c6f88647696e386045bf406f2d7bf7dc8f6d2c8', 10, 5, 1798720097573);
INSERT INTO wrong_pins VALUES ('pbkdf2-sha512:210000:BeupKvvNq8UD5iCPUn8gyg:ceffed67972335f3728f1a744c6f88647696e386045bf406f2d7bf7dc8f6d2c8', 11, 5, 1798720097888);
INSERT INTO wrong_pins VALUES ('pbkdf2-sha512:210000:BeupKvvNq8UD5iCPUn8gyg:ceffed67972335f3728f1a744c6f88647696e386045bf406f2d7bf7dc8f6d2c8', 12, 5, 1798720098135);
INSERT INTO wrong_pins VALUES ('pbkdf2-sha512:210000:BeupKvvNq8UD5iCPUn8gyg:ceffed67972335f3728f1a744c6f88647696e386045bf406f2d7bf7dc8f6d2c8', 13, 5, 1798720098343);
INSERT INTO wrong_pins VALUES ('pbkdf2-sha512:210000:BeupKvvNq8UD5iCPUn8gyg:ceffed67972335f3728f1a744c6f88647696e386045bf406f2d7bf7dc8f6d2c8', 14, 5, 1798720098587);
INSERT INTO wrong_pins VALUES ('pbkdf2-sha512:210000:BeupKvvNq8UD5iCPUn8gyg:ceffed67972335f3728f1a744c6f88647696e386045bf406f2d7bf7dc8f6d2c8', 15, 5, 1798720098836);
INSERT INTO wrong_pins VALUES ('pbkdf2-sha512:210000:BeupKvvNq8UD5iCPUn8gyg:ceffed67972335f3728f1a744c6f88647696e386045bf406f2d7bf7dc8f6d2c8', 16, 5, 1798720099088);
INSERT INTO wrong_pins VALUES ('pbkdf2-sha512:210000:BeupKvvNq8UD5iCPUn8gyg:ceffed67972335f3728f1a744c6f88647696e386045bf406f2d7bf7dc8f6d2c8', 17, 5, 1798720099315);
INSERT INTO wrong_pins VALUES ('pbkdf2-sha512:210000:BeupKvvNq8UD5iCPUn8gyg:ceffed67972335f3728f1a744c6f88647696e386045bf406f2d7bf7dc8f6d2c8', 18, 5, 1798720099566);
INSERT INTO wrong_pins VALUES ('pbkdf2-sha512:210000:BeupKvvNq8UD5iCPUn8gyg:ceffed67972335f3728f1a744c6f88647696e386045bf406f2d7bf7dc8f6d2c8', 19, 5, 1798720099753);
INSERT INTO wrong_pins VALUES ('pbkdf2-sha512:210000:BeupKvvNq8UD5iCPUn8gyg:ceffed67972335f3728f1a744c6f88647696e386045bf406f2d7bf7dc8f6d2c8', 20, 5, 1798720100006);
SELECT pg_catalog.setval('matches_number_seq', 12, true);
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
ALTER TABLE ONLY reviews
    ADD CONSTRAINT reviews_pkey PRIMARY KEY (match_number);
ALTER TABLE ONLY schema_version
    ADD CONSTRAINT schema_version_pkey PRIMARY KEY (version);
ALTER TABLE ONLY settings
    ADD CONSTRAINT settings_pkey PRIMARY KEY (name);
ALTER TABLE ONLY wrong_pins
    ADD CONSTRAINT wrong_pins_pkey PRIMARY KEY (pin_hash, number);
CREATE INDEX matches_due ON matches USING btree (due_at) WHERE (due_at IS NOT NULL);
CREATE INDEX wrong_pins_match ON wrong_pins USING btree (match_number);
