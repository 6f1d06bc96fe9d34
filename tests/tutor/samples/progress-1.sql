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
COMMIT;
