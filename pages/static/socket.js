// The script of the app and the classroom.

import { Connection } from "./connection.js";
import { startPage } from "./full-screen.js";
import { Stage } from "./stage.js";

startPage(Connection, Stage);
