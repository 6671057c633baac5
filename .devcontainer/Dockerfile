# Go, make, git and g++ come with this image. `make kernel` installs the rest inside the checkout.
FROM golang:1.26-bookworm
COPY --from=mambaorg/micromamba:2 /bin/micromamba /usr/local/bin/micromamba

# For `algonote check` on Java and Python, and Hangul in what `make pdf` prints.
RUN apt-get update \
	&& apt-get install --yes --no-install-recommends default-jdk-headless python3 chromium fonts-noto-cjk \
	&& rm -rf /var/lib/apt/lists/* \
	&& useradd --create-home --shell /bin/bash reader

USER reader
# A login shell resets the image's PATH.
RUN echo 'PATH=/usr/local/go/bin:$PATH' >>/home/reader/.profile
ENV LANG=C.UTF-8 GOPATH=/home/reader/go
