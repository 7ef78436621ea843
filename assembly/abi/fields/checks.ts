/** The structs in the checks' memory whose fields the host uses by name. */

export { FaultList, FaultRecord } from "../../check/faults";
