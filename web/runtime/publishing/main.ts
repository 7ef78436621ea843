import { connect } from "../remote.ts";
import { Packer } from "./packer.ts";

connect(self, "packer", new Packer());
