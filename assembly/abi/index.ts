/**
 * What the cores share with the host. For each list below the build writes a TypeScript module of
 * the same name into abi/, so that the host never spells out one of the cores' numbers.
 *
 * An enum or a constant keeps its value there, and a struct becomes a class that reads and writes
 * its fields in place. A whole file, exported under a name, becomes an interface of what it
 * exports by name: the types of its functions and globals, and the field names of its structs.
 */

import "./checks";
import "./core";
import "./probe";
import "./testbed";
import "./vcs";
import "./x16";
