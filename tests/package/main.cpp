void play();

int main() {
    play();
}
