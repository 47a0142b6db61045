CREATE TABLE matches (
    number bigint NOT NULL,
    id text NOT NULL,
    version bigint NOT NULL,
    steps integer NOT NULL,
    digest bigint NOT NULL,
    standing text NOT NULL,
    since bigint NOT NULL,
    missed integer NOT NULL,
    due_at bigint,
    changed_at bigint NOT NULL,
    chairs text NOT NULL,
    terms text NOT NULL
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
    beat_at bigint NOT NULL
);
CREATE TABLE schema_version (
    version integer NOT NULL
);
CREATE TABLE steps (
    match_number bigint NOT NULL,
    step integer NOT NULL,
    player text NOT NULL,
    move text NOT NULL,
    chance text NOT NULL,
    made_by text NOT NULL,
    played_at bigint NOT NULL
);
INSERT INTO matches OVERRIDING SYSTEM VALUE VALUES (1, 'lcC9FieVAnG4zOKFVz-ceA', 2, 1, -2065095638552762609, 'LIVE', 1798279442688, 0, 1798280342908, 1798279442921, '[{"name":"Ann","bot":null,"tokenHash":"sgqcK-N5F3-IZqmKW-tUkfq1t6AkypYzgfzT4gVwMio"},{"name":"Bob","bot":null,"tokenHash":"uvNSPP7gfC4Yj0LVGuoEn1VpBgGlBlzx2lbQHNYAiyc"}]', '{"game":"tally","rules":1,"options":{"goal":"100"},"chance":[],"timer":900,"auto":false,"jitter":-2684475587899023260}');
INSERT INTO matches OVERRIDING SYSTEM VALUE VALUES (11, 'P6crDQhnTXUol73GDWXNwQ', 2, 1, -3313426165312869959, 'LIVE', 1798279454262, 0, 1798280054274, 1798279454275, '[{"name":"Ann","bot":null,"tokenHash":"DqAdb1W0xQoFCCVfCuGN4yP02jWQJN9tJ3-7TsknNGc"},{"name":"Bob","bot":null,"tokenHash":"VRLunkjyz7tH4DQ6EBUxCzoz6_aCxTTeQ2uvv2RjvqA"}]', '{"game":"tally","rules":1,"options":{"goal":"100"},"chance":[],"timer":600,"auto":false,"jitter":4897818015062995718}');
INSERT INTO matches OVERRIDING SYSTEM VALUE VALUES (3, 'QxFCtZxXTVzhfJQ0r6NVDw', 3, 2, 2745025891136207915, 'OVER', 1798279443041, 0, NULL, 1798279443099, '[{"name":"Ann","bot":null,"tokenHash":"iPzJgo6Wo11ZEckkzkmFtU0ATwTpixjF6clDjU3ke1E"},{"name":"Bob","bot":null,"tokenHash":"lb7oarQx_th9ZBZGoQijZrpk2QIGwkiL-QnIt518msg"}]', '{"game":"gone","rules":1,"options":{"goal":"2"},"chance":[],"timer":0,"auto":false,"jitter":-6491291701492274083}');
INSERT INTO matches OVERRIDING SYSTEM VALUE VALUES (4, 'x1ld7F5MxKwz4yQUx95Opw', 4, 3, 6806085708341752524, 'OVER', 1798279443123, 0, NULL, 1798279443205, '[{"name":"Ann","bot":null,"tokenHash":"73RX7KAFuWmJrEh7UApU0igZbmI6VXT8jp4V-Lj3pow"},{"name":"李雷","bot":null,"tokenHash":"1LENCLaHnuRVYPzHMCeZPI57R7fIdDN_KuqDr2xs-jA"}]', '{"game":"tally","rules":1,"options":{"goal":"3"},"chance":[],"timer":0,"auto":false,"jitter":5864498103258210419}');
INSERT INTO matches OVERRIDING SYSTEM VALUE VALUES (6, 'aTsbpEaCCLnhYXQz3i3Vrg', 2, 0, -3496627813104447902, 'LIVE', 1798279453871, 0, NULL, 1798279453874, '[{"name":"Ann","bot":null,"tokenHash":"gBPsZZ2TOyxnO2pn8c_q3nJb1LuEBOtUzdm2gVcnoJo"},{"name":"O''Neil","bot":null,"tokenHash":"n9Dt9B443JuJQ8TD48hPQIHhUF8JtW-udLWVaa7EeJw"},{"name":"Bot 1","bot":"random","tokenHash":null},{"name":"NmJorMqgXZqTYdTMcfF8bA","bot":null,"tokenHash":null}]', '{"game":"tally","rules":1,"options":{"goal":"50"},"chance":[],"timer":0,"auto":false,"jitter":-4003218061050080270}');
INSERT INTO matches OVERRIDING SYSTEM VALUE VALUES (7, 'YKWbjtGJm2VZTcgncvhbfQ', 6, 4, 6609874988820332571, 'LIVE', 1798279453891, 0, NULL, 1798279454696, '[{"name":"Ann","bot":null,"tokenHash":"OjiO-vYZO1Jq8v-gbCA5AGmn2v39fXQ0hSCvxxQCYjQ"},{"name":"Bob","bot":"random","tokenHash":"5yNlEFmpbum-fBtXLEMEZtInPpMw714agZw-Q3y1n_E"}]', '{"game":"tally","rules":1,"options":{"goal":"100"},"chance":[],"timer":0,"auto":false,"jitter":4217868111032356932}');
INSERT INTO matches OVERRIDING SYSTEM VALUE VALUES (8, 'ROxKX-U2i6qLZjv5WD5dAA', 2, 1, 2582327077374049855, 'LIVE', 1798279454033, 0, NULL, 1798279454060, '[{"name":"Ann","bot":null,"tokenHash":"i8MfYPOGpVj-hMOLeFWn4eUS2B5YE32I6aEzNc3XCs8"},{"name":"Bob","bot":null,"tokenHash":"4EsRokfTYCShcMQnTy1KAFEOg59_LQXCB5SN6LY_z2E"},{"name":"Cy","bot":null,"tokenHash":"uax5fEQZQCgdDV8Asf3vKC7rfHqdPQhm8QrqD24aAO0"}]', '{"game":"whispers","rules":1,"options":{"motto":"mum"},"chance":[],"timer":0,"auto":true,"jitter":-3645249836565053061}');
INSERT INTO matches OVERRIDING SYSTEM VALUE VALUES (9, 'vXCL6cZ_0yy-S_u0d22dew', 2, 3, 1210744701286409763, 'LIVE', 1798279454093, 0, NULL, 1798279454122, '[{"name":"Ann","bot":null,"tokenHash":"LFjqUpcGDLM54EgphxW6qVli-dJGjannS8CNv5p0bfY"},{"name":"Bob","bot":"random","tokenHash":null},{"name":"Cy","bot":null,"tokenHash":"ZRYRODu1iUvDWY66NlNaXwLN-iSkqpMDl86cuax4rfM"}]', '{"game":"tally","rules":1,"options":{"goal":"40"},"chance":[],"timer":0,"auto":false,"jitter":694833907920005757}');
INSERT INTO matches OVERRIDING SYSTEM VALUE VALUES (10, 'OfYpcOvvCWFrayIto4mpoA', 3, 1, -2672803750688568230, 'FAULTY', 1798279454242, 0, NULL, 1798279454242, '[{"name":"Ann","bot":null,"tokenHash":"62WY6TcGq7kitIfwo-ckKMzVn27VX05Rxi2A_Cpv1xc"},{"name":"Bob","bot":null,"tokenHash":"5mFRWWTjYa8u3EOaZBMKPh7QI9-_mdTYuMJ-dHmto3Q"}]', '{"game":"tally","rules":1,"options":{"goal":"13"},"chance":[],"timer":0,"auto":false,"jitter":3124175391687555559}');
INSERT INTO matches OVERRIDING SYSTEM VALUE VALUES (5, 'j-nIRmV1xErdR2r1q6hppw', 6, 5, 1895941399194814037, 'LIVE', 1798279453537, 4, NULL, 1798279457778, '[{"name":"Ann","bot":null,"tokenHash":"ypbetpxvXe7Ru93lokrcMl3sdE6ubhtgGZIWGrKQ_IY"},{"name":"Bob","bot":null,"tokenHash":"hWoYOzuo2Fr5P_noMnRrwy0-gpPq0McK3DlqfmQQqGc"}]', '{"game":"tally","rules":1,"options":{"goal":"100"},"chance":[],"timer":1,"auto":false,"jitter":-4116421710390146537}');
INSERT INTO matches OVERRIDING SYSTEM VALUE VALUES (12, 'MZ16TfpJ82gy3OkAzMhARQ', 2, 1, 2533067953057944902, 'LIVE', 1798279463333, 0, 1798279464054, 1798279463354, '[{"name":"Ann","bot":null,"tokenHash":"46-YT0J6kyvYkY-2Ab4BhKHjUSkuNa2vO764kNhDBWA"},{"name":"Bot 1","bot":"random","tokenHash":null}]', '{"game":"tally","rules":1,"options":{"goal":"77"},"chance":[],"timer":0,"auto":false,"jitter":-4559321738070757806}');
INSERT INTO matches OVERRIDING SYSTEM VALUE VALUES (2, 'SztefXrp-M_5E413EiISXg', 4, 2, 4856707963131900398, 'MISSING', 1798279464443, 0, NULL, 1798279464443, '[{"name":"Ann","bot":null,"tokenHash":"zxLpssasuFu-hInNmFwFQgFlTOzlV0RXyK8TMeFcT_8"},{"name":"Bob","bot":null,"tokenHash":"edBrwq8TdEW9gPwS-_2TsasdtnH_tur1BLTwbg7ZhAU"}]', '{"game":"gone","rules":1,"options":{"goal":"100"},"chance":[],"timer":0,"auto":false,"jitter":7362331495570852713}');
INSERT INTO outages VALUES (1798279451560, 1798279444597);
INSERT INTO pulse VALUES (1798279464783);
INSERT INTO schema_version VALUES (1);
INSERT INTO steps VALUES (1, 1, 'Ann', 'roll', '["3"]', 'PLAYER', 1798279442908);
INSERT INTO steps VALUES (2, 1, 'Ann', 'roll', '["1"]', 'PLAYER', 1798279442985);
INSERT INTO steps VALUES (2, 2, 'Bob', 'add', '[]', 'PLAYER', 1798279443019);
INSERT INTO steps VALUES (3, 1, 'Ann', 'add', '[]', 'PLAYER', 1798279443068);
INSERT INTO steps VALUES (3, 2, 'Bob', 'roll', '["6"]', 'PLAYER', 1798279443093);
INSERT INTO steps VALUES (4, 1, 'Ann', 'add', '[]', 'PLAYER', 1798279443149);
INSERT INTO steps VALUES (4, 2, '李雷', 'add', '[]', 'PLAYER', 1798279443172);
INSERT INTO steps VALUES (4, 3, 'Ann', 'roll', '["5"]', 'PLAYER', 1798279443205);
INSERT INTO steps VALUES (5, 1, 'Ann', 'add', '[]', 'PLAYER', 1798279453771);
INSERT INTO steps VALUES (7, 1, 'Ann', 'roll', '["6"]', 'PLAYER', 1798279453917);
INSERT INTO steps VALUES (7, 2, 'Bob', 'add', '[]', 'PLAYER', 1798279453948);
INSERT INTO steps VALUES (7, 3, 'Ann', 'add', '[]', 'PLAYER', 1798279453995);
INSERT INTO steps VALUES (8, 1, 'Bob', 'quince', '[]', 'PLAYER', 1798279454060);
INSERT INTO steps VALUES (9, 1, 'Ann', 'roll', '["3"]', 'TIMEOUT', 1798279454093);
INSERT INTO steps VALUES (9, 2, 'Bob', 'add', '[]', 'PLAYER', 1798279454093);
INSERT INTO steps VALUES (9, 3, 'Cy', 'roll', '["5"]', 'PLAYER', 1798279454121);
INSERT INTO steps VALUES (10, 1, 'Ann', 'add', '[]', 'PLAYER', 1798279454169);
INSERT INTO steps VALUES (11, 1, 'Ann', 'add', '[]', 'PLAYER', 1798279454274);
INSERT INTO steps VALUES (7, 4, 'Bob', 'roll', '["3"]', 'PLAYER', 1798279454696);
INSERT INTO steps VALUES (5, 2, 'Bob', 'add', '[]', 'TIMEOUT', 1798279454774);
INSERT INTO steps VALUES (5, 3, 'Ann', 'add', '[]', 'TIMEOUT', 1798279455776);
INSERT INTO steps VALUES (5, 4, 'Bob', 'add', '[]', 'TIMEOUT', 1798279456777);
INSERT INTO steps VALUES (5, 5, 'Ann', 'add', '[]', 'TIMEOUT', 1798279457778);
INSERT INTO steps VALUES (12, 1, 'Ann', 'roll', '["5"]', 'PLAYER', 1798279463354);
SELECT pg_catalog.setval('matches_number_seq', 12, true);
ALTER TABLE ONLY matches
    ADD CONSTRAINT matches_id_key UNIQUE (id);
ALTER TABLE ONLY matches
    ADD CONSTRAINT matches_pkey PRIMARY KEY (number);
ALTER TABLE ONLY outages
    ADD CONSTRAINT outages_pkey PRIMARY KEY (ended);
ALTER TABLE ONLY schema_version
    ADD CONSTRAINT schema_version_pkey PRIMARY KEY (version);
ALTER TABLE ONLY steps
    ADD CONSTRAINT steps_pkey PRIMARY KEY (match_number, step);
CREATE INDEX matches_due ON matches USING btree (due_at) WHERE (due_at IS NOT NULL);
