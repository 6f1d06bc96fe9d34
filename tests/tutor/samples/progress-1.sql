PRAGMA application_id = 1382172772;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE learners (id TEXT PRIMARY KEY, pictures TEXT NOT NULL, nickname TEXT NOT NULL);
INSERT INTO "learners" VALUES('pictures:fox cup paw','fox cup paw','Jörg 李');
CREATE TABLE lessons (
        learner TEXT NOT NULL REFERENCES learners ON DELETE CASCADE, lesson TEXT NOT NULL,
        stars INTEGER NOT NULL, PRIMARY KEY (learner, lesson));
INSERT INTO "lessons" VALUES('pictures:fox cup paw','first-gift',2);
CREATE TABLE rules (
        learner TEXT NOT NULL REFERENCES learners ON DELETE CASCADE, rule TEXT NOT NULL,
        tries INTEGER NOT NULL, mistakes INTEGER NOT NULL, PRIMARY KEY (learner, rule));
INSERT INTO "rules" VALUES('pictures:fox cup paw','give-new',1,1);
CREATE TABLE games (
        learner TEXT NOT NULL REFERENCES learners ON DELETE CASCADE, slot TEXT NOT NULL,
        game TEXT NOT NULL, PRIMARY KEY (learner, slot));
INSERT INTO "games" VALUES('pictures:fox cup paw','5a4fc84a5b767b11-1','{"format": 1, "seats": ["child", "easy"], "open_hands": false, "duplicate_moves": false, "may_refuse": false, "seed": 7, "first": 0, "moves": ["give hare+crest to 1", "give boar+crest to 0", "give hedgehog+crest to 1", "keep owl"]}');
CREATE TABLE keys (purpose TEXT PRIMARY KEY, secret BLOB NOT NULL);
COMMIT;
