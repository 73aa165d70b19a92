import { useEffect } from "preact/hooks";
import { chosenGame } from "../shared/GameChoice";
import { Icon } from "../shared/Icon";
import { route } from "../shared/route";
import { say } from "../shared/words";
import { Footer } from "./Footer";
import { EngineProgress, Notices } from "./Notices";
import { PLACES } from "./places";

export function App() {
  const place = PLACES.find(({ name }) => name === route.value[0]) ?? PLACES[0];
  useEffect(() => {
    document.title = say("window-title", { place: say(`place-${place.name}`) });
  }, [place]);
  return (
    <>
      <header class="masthead">
        <p class="brand">
          <img src={chosenGame.value.emblem} alt="" />
          <span>{say("product")}</span>
        </p>
        <nav aria-label={say("places")}>
          {PLACES.map(({ name, icon }) => (
            <a key={name} href={`#${name}`} aria-current={name === place.name && "page"}>
              <Icon name={icon} />
              {say(`place-${name}`)}
            </a>
          ))}
        </nav>
        <EngineProgress />
      </header>
      <main>
        <Notices />
        <place.Screen />
      </main>
      <Footer />
    </>
  );
}
