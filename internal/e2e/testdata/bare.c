// The least that an SDL game can be: a window of our size, cleared to white, until it is killed.
#include <SDL.h>

int main(void) {
	SDL_Init(SDL_INIT_VIDEO);
	SDL_Window *window = SDL_CreateWindow("bare", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, 1440, 810, 0);
	SDL_Renderer *renderer = SDL_CreateRenderer(window, -1, 0);
	if (!renderer) {
		SDL_Log("%s", SDL_GetError());
		return 1;
	}
	for (;; SDL_Delay(16)) {
		SDL_PumpEvents();
		SDL_SetRenderDrawColor(renderer, 255, 255, 255, 255);
		SDL_RenderClear(renderer);
		SDL_RenderPresent(renderer);
	}
}
