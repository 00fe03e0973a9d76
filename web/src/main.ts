import { mount } from "svelte";
import App from "./shell/App.svelte";
import "./shell/theme.css";

// The base is relative to the first address. Pinned, it stays right when the address changes.
document.querySelector("base")!.href = document.baseURI;

mount(App, { target: document.body });
