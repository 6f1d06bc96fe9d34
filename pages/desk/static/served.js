// The script of a desk that a server serves.

import { Connection } from "../../static/connection.js";
import { startPage } from "../../static/full-screen.js";
import { Desk } from "./desk.js";

startPage(Connection, Desk);
