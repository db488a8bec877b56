BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE club_keys (
	club TEXT NOT NULL, 
	key_hash TEXT NOT NULL, 
	role TEXT NOT NULL, 
	member TEXT NOT NULL, 
	PRIMARY KEY (club, key_hash, role), 
	FOREIGN KEY(club) REFERENCES clubs (code)
);
INSERT INTO "club_keys" VALUES('MJPRMM','8c790dbc3a727a8c73614d638675b8e89d14bfeb444712da344a7b8e009f38a1','secretary','');
INSERT INTO "club_keys" VALUES('MJPRMM','aa8bb9e8bbe7fd5a22e3be120d256274f447e0b1cc600410b89c22f0c183518b','member','m4');
CREATE TABLE clubs (
	code TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	feed TEXT NOT NULL, 
	document TEXT NOT NULL, 
	PRIMARY KEY (code)
);
INSERT INTO "clubs" VALUES('MJPRMM',22,'91aX5tkyaEhPO06xwyeqZEbTFF28kTYo','{"name":"Dice Divas","terms":{"zone":"America/Chicago","schedule":{"week":1,"weekday":0,"at":"19:00:00"},"rules":{"targets":[1],"sets":1,"break_after_set":2,"goal":21,"bunco_points":21,"mini_points":5,"pair_points":2,"bunco_ends_turn":false,"mini_ends_turn":false,"wipeout":false,"bell":"head","bunco_rings":true,"round_seconds":0,"after_bell":"finish_turn","tie":"lap","losing_score":false,"rotation":"ladder","head_keeps_partners":false,"pod_tables":0,"ghost_credit":true,"traveler":"bunco","traveler_given":false,"traveler_bonus_win":false,"champion":{"wins":1,"buncos":5,"minis":0},"prizes":[{"kind":"most_wins","share":1,"label":""}],"one_prize_each":false,"prize_tie":"split","round_to_cents":100},"buy_in_cents":500,"kitty_percent":20,"charges_absent":true,"season_starts":1},"members":[{"id":"m1","name":"Ann","kind":"member","contact":{"phone":"555-0101","email":"","address":"1 High St"},"other_names":[],"joined":"2027-02-10"},{"id":"m2","name":"Bea","kind":"former","contact":{"phone":"","email":"","address":""},"other_names":[],"joined":"2027-02-10"},{"id":"m3","name":"Catherine","kind":"member","contact":{"phone":"","email":"","address":""},"other_names":["Cat"],"joined":"2027-02-10"},{"id":"m4","name":"Dot","kind":"member","contact":{"phone":"","email":"","address":""},"other_names":[],"joined":"2027-02-10"},{"id":"m5","name":"Eve","kind":"member","contact":{"phone":"","email":"","address":""},"other_names":[],"joined":"2027-02-10"},{"id":"m6","name":"Fay","kind":"member","contact":{"phone":"","email":"","address":""},"other_names":[],"joined":"2027-02-10"},{"id":"m7","name":"Zoe","kind":"alternate","contact":{"phone":"","email":"","address":""},"other_names":[],"joined":"2027-03-01"}],"members_ever":7,"rota":["m4","m5","m6","m1","m3"],"rota_month":24329,"meetings":{"24326":{"moved_to":null,"skipped":false,"hosts":["m1"],"answers":{"m1":{"coming":true,"alternate":null},"m3":{"coming":true,"alternate":null},"m4":{"coming":true,"alternate":null},"m2":{"coming":false,"alternate":"m7"}}},"24327":{"moved_to":null,"skipped":true,"hosts":null,"answers":{}},"24328":{"moved_to":"2027-05-12T18:30:00","skipped":false,"hosts":["m3"],"answers":{}},"24333":{"moved_to":null,"skipped":false,"hosts":["m2"],"answers":{}},"24331":{"moved_to":null,"skipped":false,"hosts":["m1"],"answers":{"m4":{"coming":true,"alternate":null}}},"24332":{"moved_to":null,"skipped":false,"hosts":["m6"],"answers":{}},"24334":{"moved_to":"2027-12-01T19:00:00","skipped":false,"hosts":null,"answers":{}},"24335":{"moved_to":null,"skipped":true,"hosts":null,"answers":{}}},"nights":[{"code":"GLFXMN","day":"2027-03-01","month":24326,"charged":{"m1":null,"m2":"m7","m3":null,"m4":null,"m5":null,"m6":null},"settled":{"m3":"paid","m5":"let_off"}},{"code":"WSVGDX","day":"2027-05-12","month":24328,"charged":{"m1":null,"m2":null,"m3":null,"m4":null,"m5":null,"m6":null},"settled":{}}],"kitty":[{"id":"dice","day":"2027-05-12","cents":-350,"note":"New dice"}]}');
CREATE TABLE grants (
	night TEXT NOT NULL, 
	key_hash TEXT NOT NULL, 
	role TEXT NOT NULL, 
	subject TEXT NOT NULL, 
	PRIMARY KEY (night, key_hash, role), 
	FOREIGN KEY(night) REFERENCES nights (code)
);
INSERT INTO "grants" VALUES('GLFXMN','a449d3a3a6b505c5cc8e123a9bffd407cc11df99b8f45ee41de464e9a61603a1','host','');
INSERT INTO "grants" VALUES('GLFXMN','8c790dbc3a727a8c73614d638675b8e89d14bfeb444712da344a7b8e009f38a1','host','');
INSERT INTO "grants" VALUES('WSVGDX','19e99d023953e94a60d5946e4a7dc123774db2fc38c1f7a61fff9b0b2a3e5764','host','');
INSERT INTO "grants" VALUES('WSVGDX','8c790dbc3a727a8c73614d638675b8e89d14bfeb444712da344a7b8e009f38a1','host','');
CREATE TABLE log (
	night TEXT NOT NULL, 
	seq INTEGER NOT NULL, 
	action TEXT NOT NULL, 
	fingerprint TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	events TEXT NOT NULL, 
	PRIMARY KEY (night, seq), 
	CONSTRAINT each_action_once UNIQUE (night, action), 
	FOREIGN KEY(night) REFERENCES nights (code)
);
INSERT INTO "log" VALUES('GLFXMN',1,'','',1.79869776006808447833e+09,'[{"rules":{"targets":[1],"sets":1,"break_after_set":2,"goal":21,"bunco_points":21,"mini_points":5,"pair_points":2,"bunco_ends_turn":false,"mini_ends_turn":false,"wipeout":false,"bell":"head","bunco_rings":true,"round_seconds":0,"after_bell":"finish_turn","tie":"lap","losing_score":false,"rotation":"ladder","head_keeps_partners":false,"pod_tables":0,"ghost_credit":true,"traveler":"bunco","traveler_given":false,"traveler_bonus_win":false,"champion":{"wins":1,"buncos":5,"minis":0},"prizes":[{"kind":"most_wins","share":1,"label":""}],"one_prize_each":false,"prize_tie":"split","round_to_cents":100},"play":"tally","settings":{"buy_in_cents":500,"hide_standings":false,"pace_ms":1000,"idle_seconds":20,"hints":false,"check_in":false,"charity_percent":20,"kept_for":"kitty"},"type":"opened"},{"players":[{"id":"p1","name":"Ann","paid":true,"left":false,"computer":false,"arrived":true,"keeps_chair":false,"stands_in_for":null,"shares_a_buy_in":false,"listed_as":null},{"id":"p2","name":"Cat","paid":true,"left":false,"computer":false,"arrived":true,"keeps_chair":false,"stands_in_for":null,"shares_a_buy_in":false,"listed_as":null},{"id":"p3","name":"Dot","paid":true,"left":false,"computer":false,"arrived":true,"keeps_chair":false,"stands_in_for":null,"shares_a_buy_in":false,"listed_as":null},{"id":"p4","name":"Zoe","paid":true,"left":false,"computer":false,"arrived":true,"keeps_chair":false,"stands_in_for":null,"shares_a_buy_in":false,"listed_as":null}],"type":"players_listed"}]');
INSERT INTO "log" VALUES('GLFXMN',2,'fb8be703539041bb81b4a3b9e9d9b59e','6aa3382b5813fdb1ab59fda18cfdab36',1.79869776010745263099e+09,'[{"players":[{"id":"p2","name":"Cat","paid":false,"left":false,"computer":false,"arrived":true,"keeps_chair":false,"stands_in_for":null,"shares_a_buy_in":false,"listed_as":null}],"type":"players_listed"}]');
INSERT INTO "log" VALUES('GLFXMN',3,'a6c912e808504413ab4c5415c52edb2a','a1fdb1d3d953ce518db96e5e7e1b74d5',1.79869776012012338637e+09,'[{"players":[{"id":"p3","name":"Dott","paid":true,"left":false,"computer":false,"arrived":true,"keeps_chair":false,"stands_in_for":null,"shares_a_buy_in":false,"listed_as":"Dot"}],"type":"players_listed"}]');
INSERT INTO "log" VALUES('GLFXMN',4,'204a9c64f3c8465c9579d78c13ebad6e','5655b0e003075fde574e5cec0aaace60',1.79869776012654113768e+09,'[{"action":"204a9c64f3c8465c9579d78c13ebad6e","seating":[["p1","p2","p3","p4"]],"type":"seated"}]');
INSERT INTO "log" VALUES('GLFXMN',5,'67189285301248248ff4e35e57c694a1','7bd017f3eb3838b44198e8cfa7b59042',1.79869776014484453194e+09,'[{"action":null,"at":1798697760.1446412,"type":"started"},{"entry":{"id":"67189285301248248ff4e35e57c694a1","round":1,"table":1,"type":"result","winner":0,"points":null,"marks":null,"rolled_off":null},"by":{"host":true,"player":null,"table":null,"door":false,"app":false},"rings":true,"at":1798697760.1446412,"type":"entry_made"}]');
INSERT INTO "log" VALUES('GLFXMN',6,'de47fa4eef11498c9eb8842b723a6227','a8c8fb75f8ffb07fbc11a689e8cfa4e8',1.79869776015310025218e+09,'[{"action":"de47fa4eef11498c9eb8842b723a6227","type":"finished"}]');
INSERT INTO "log" VALUES('WSVGDX',1,'','',1.79869776022705578797e+09,'[{"rules":{"targets":[1],"sets":1,"break_after_set":2,"goal":21,"bunco_points":21,"mini_points":5,"pair_points":2,"bunco_ends_turn":false,"mini_ends_turn":false,"wipeout":false,"bell":"head","bunco_rings":true,"round_seconds":0,"after_bell":"finish_turn","tie":"lap","losing_score":false,"rotation":"ladder","head_keeps_partners":false,"pod_tables":0,"ghost_credit":true,"traveler":"bunco","traveler_given":false,"traveler_bonus_win":false,"champion":{"wins":1,"buncos":5,"minis":0},"prizes":[{"kind":"most_wins","share":1,"label":""}],"one_prize_each":false,"prize_tie":"split","round_to_cents":100},"play":"tally","settings":{"buy_in_cents":500,"hide_standings":false,"pace_ms":1000,"idle_seconds":20,"hints":false,"check_in":false,"charity_percent":20,"kept_for":"kitty"},"type":"opened"},{"players":[{"id":"p1","name":"Ann","paid":true,"left":false,"computer":false,"arrived":true,"keeps_chair":false,"stands_in_for":null,"shares_a_buy_in":false,"listed_as":null},{"id":"p2","name":"Bea","paid":true,"left":false,"computer":false,"arrived":true,"keeps_chair":false,"stands_in_for":null,"shares_a_buy_in":false,"listed_as":null},{"id":"p3","name":"Cat","paid":true,"left":false,"computer":false,"arrived":true,"keeps_chair":false,"stands_in_for":null,"shares_a_buy_in":false,"listed_as":null},{"id":"p4","name":"Dot","paid":true,"left":false,"computer":false,"arrived":true,"keeps_chair":false,"stands_in_for":null,"shares_a_buy_in":false,"listed_as":null},{"id":"p5","name":"Eve","paid":true,"left":false,"computer":false,"arrived":true,"keeps_chair":false,"stands_in_for":null,"shares_a_buy_in":false,"listed_as":null},{"id":"p6","name":"Fay","paid":true,"left":false,"computer":false,"arrived":true,"keeps_chair":false,"stands_in_for":null,"shares_a_buy_in":false,"listed_as":null}],"type":"players_listed"}]');
INSERT INTO "log" VALUES('WSVGDX',2,'6030b3706fb04a85a4124d1db0091b7e','6b3cf60183b8bbb25505c30619372dad',1.79869776027463746078e+09,'[{"action":"6030b3706fb04a85a4124d1db0091b7e","seating":[["p1","p2","p3","p4"],["p5","p6","g1","g2"]],"type":"seated"}]');
INSERT INTO "log" VALUES('WSVGDX',3,'6eec7c12d22e4e07b1ade51953b922a4','89c97aebbf011c031e47427b4bf6556b',1.79869776029083275792e+09,'[{"action":null,"at":1798697760.2906234,"type":"started"},{"entry":{"id":"6eec7c12d22e4e07b1ade51953b922a4","round":1,"table":1,"type":"result","winner":0,"points":null,"marks":null,"rolled_off":null},"by":{"host":true,"player":null,"table":null,"door":false,"app":false},"rings":true,"at":1798697760.2906234,"type":"entry_made"}]');
INSERT INTO "log" VALUES('WSVGDX',4,'9942c9a1b5eb40bb8bb010ee8b086d8b','b2913c093bedab7f89402868a6327381',1.79869776029928541186e+09,'[{"entry":{"id":"9942c9a1b5eb40bb8bb010ee8b086d8b","round":1,"table":2,"type":"result","winner":0,"points":null,"marks":null,"rolled_off":null},"by":{"host":true,"player":null,"table":null,"door":false,"app":false},"rings":false,"at":1798697760.299128,"type":"entry_made"}]');
INSERT INTO "log" VALUES('WSVGDX',5,'b1ba102dc1cc4d8786895b1086488b18','89e786dad1588c751420980606ecf42f',1.79869776031302738188e+09,'[{"action":"b1ba102dc1cc4d8786895b1086488b18","type":"finished"}]');
CREATE TABLE nights (
	code TEXT NOT NULL, 
	opened_at DOUBLE NOT NULL, 
	PRIMARY KEY (code)
);
INSERT INTO "nights" VALUES('GLFXMN',1.79869776006808447833e+09);
INSERT INTO "nights" VALUES('WSVGDX',1.79869776022705578797e+09);
CREATE TABLE saved_rules (
	owner TEXT NOT NULL, 
	name TEXT NOT NULL, 
	rules TEXT NOT NULL, 
	PRIMARY KEY (owner, name)
);
CREATE INDEX nights_by_date ON nights (opened_at);
CREATE INDEX grants_by_key ON grants (key_hash);
CREATE INDEX club_keys_by_key ON club_keys (key_hash);
COMMIT;
