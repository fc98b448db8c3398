import { DcssGame } from "./dcss/game";
import { MetalStormGame } from "./metalstorm/game";
import { game } from "./state/address";

export function App() {
  return game.value === "metalstorm" ? <MetalStormGame /> : <DcssGame />;
}
