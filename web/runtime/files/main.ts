import { serve } from "../worker/serve.ts";
import { buffersIn } from "./buffers.ts";
import { FileService } from "./service.ts";

serve(new FileService(), buffersIn);
